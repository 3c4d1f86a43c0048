/** A folder that was not searched, and why. */
export interface SkippedFolder {
  path: string;
  reason: string;
}

const INSTRUMENT_DATA = "It holds the sequencer's raw data, images or logs, and was not searched.";

const INSTRUMENT_FOLDER =
  /(^|\/)(InterOp|Thumbnail_Images|RTALogs|InstrumentAnalyticsLogs|(Intensities|BaseCalls)\/(L\d{3}|Matrix|Phasing|Offsets))$/;

/** Why a folder inside a sequencer's output is not searched for reads. Some hold a file for each tile and cycle. */
export function whySkipFolder(path: string): string | undefined {
  if (/(^|\/)\.[^/]+$/.test(path)) return "It is a hidden folder.";
  return INSTRUMENT_FOLDER.test(path) ? INSTRUMENT_DATA : undefined;
}

import { ANALYSIS_TYPE } from "./workflows.ts";

export const STATUS = {
  missingData: -5,
  new: 0,
  uploaded: 1,
  wrong: 2,
  submitted: 3,
  aligning: 4,
  calling: 8,
  annotating: 9,
  finished: 10,
  finishedWithWarnings: 11,
  passed: 12,
  signedOut: 15,
  /** The last status of a microbiome sample, which has no variants to sign out. */
  microbiomePassed: 21,
} as const;
export type SampleStatus = typeof STATUS[keyof typeof STATUS];

const SAMPLE_LABELS: Record<SampleStatus, string> = {
  [STATUS.missingData]: "MISSING DATA",
  [STATUS.new]: "NEW",
  [STATUS.uploaded]: "UPLOADED",
  [STATUS.wrong]: "WRONG",
  [STATUS.submitted]: "SUBMITTED",
  [STATUS.aligning]: "RUNNING",
  [STATUS.calling]: "RUNNING",
  [STATUS.annotating]: "RUNNING",
  [STATUS.finished]: "FINISHED",
  [STATUS.finishedWithWarnings]: "FINISHED",
  [STATUS.passed]: "PASSED",
  [STATUS.signedOut]: "SIGNED OUT",
  [STATUS.microbiomePassed]: "PASSED",
};

/** The statuses of an analysis under way, in order, with what is happening in each. */
export const RUNNING_STEPS: ReadonlyMap<number, string> = new Map([
  [STATUS.submitted, "Waiting"],
  [STATUS.aligning, "Aligning"],
  [STATUS.calling, "Calling"],
  [STATUS.annotating, "Annotating"],
]);

const MICROBIOME_STEPS: ReadonlyMap<number, string> = new Map([
  [STATUS.submitted, "Waiting"],
  [STATUS.aligning, "Preparing reads"],
  [STATUS.calling, "Denoising"],
  [STATUS.annotating, "Classifying"],
]);

/** What is happening to a sample, if its analysis is under way. */
export function runningStep(status: number, analysisType: number): string | undefined {
  return (analysisType === ANALYSIS_TYPE.microbiome ? MICROBIOME_STEPS : RUNNING_STEPS).get(status);
}

/** Where passing QC takes a sample. */
export function passedStatus(analysisType: number): SampleStatus {
  return analysisType === ANALYSIS_TYPE.microbiome ? STATUS.microbiomePassed : STATUS.passed;
}

export function isPassed(status: number): boolean {
  return status === STATUS.passed || status === STATUS.microbiomePassed;
}

export function sampleStatusLabel(status: number): string {
  return SAMPLE_LABELS[status as SampleStatus] ?? "";
}

export function isRunning(status: number): boolean {
  return RUNNING_STEPS.has(status);
}

/** The sample cannot go on until someone mends its files or its analysis. */
export function isStopped(status: number): boolean {
  return status === STATUS.missingData || status === STATUS.wrong;
}

/** The status of the least advanced sample, leaving out stopped ones unless all are. */
export function projectStatus(sampleStatuses: number[]): number {
  const going = sampleStatuses.filter((status) => !isStopped(status));
  const counted = going.length > 0 ? going : sampleStatuses;
  return counted.length > 0 ? Math.min(...counted) : STATUS.new;
}

export function projectStatusLabel(status: number): string {
  if (status >= STATUS.signedOut && !isPassed(status)) return "SIGNED OUT";
  if (status >= STATUS.passed) return "PASSED";
  if (status >= STATUS.finished) return "FINISHED";
  if (status >= STATUS.submitted) return "ANALYSING";
  return status >= STATUS.uploaded ? "NEW" : "";
}

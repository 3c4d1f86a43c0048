import { counted } from "../../contract/format.ts";

export interface EventIds {
  patientId?: number;
  variantIds?: number[];
}

const variants = ({ variantIds = [] }: EventIds): string => counted(variantIds.length, "variant");

const WORDS: Record<string, string | ((ids: EventIds) => string)> = {
  "file.upload": "File uploaded",
  "file.replace": "File replaced",
  "file.download": "File downloaded",
  "file.delete": "File deleted",
  "analysis.start": "Analysis started",
  "analysis.finish": "Analysis finished",
  "analysis.fail": "Analysis failed",
  "analysis.open_log": "Analysis log opened",
  "qc.open_report": "QC report opened",
  "sample.pass_qc": "QC passed",
  "sample.reject_qc": "QC rejected",
  "sample.view_reads": "Reads viewed",
  "sample.rename": "Sample renamed",
  "sample.edit_details": "Details saved",
  "sample.erase_details": "Details erased with their patient",
  "sample.link_patient": ({ patientId }) => `Linked to patient ${patientId}`,
  "sample.unlink_patient": ({ patientId }) => `Unlinked from patient ${patientId}`,
  "sample.mark_statim": "Marked statim",
  "sample.unmark_statim": "No longer statim",
  "sample.mark_ready": "Marked ready for report",
  "sample.unmark_ready": "No longer ready for report",
  "variant.change_criterion": "Variant's ACMG criterion changed",
  "genebe.request": "GeneBe asked for its opinion",
  "variant.preselect": (ids) => `${variants(ids)} preselected`,
  "variant.unpreselect": (ids) => `${variants(ids)} taken out of the preselection`,
  "sample.sign_out": (ids) => `Signed out with ${variants(ids)}`,
  "sample.reset_sign_out": "Sign-out reset",
  "report.download": "Report downloaded",
  "report.erase": "Signed report erased with its patient",
};

/** An action without words of its own is spelt out from its name, so that no event is left out of a history. */
export function describeEvent(action: string, ids: EventIds): string {
  const words = WORDS[action] ??
    action[0].toUpperCase() + action.slice(1).replace(".", ": ").replaceAll("_", " ");
  return typeof words === "string" ? words : words(ids);
}

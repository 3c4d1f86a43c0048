import { counted } from "../../contract/format.ts";
import { actionWords } from "../audit/action_words.ts";

export interface EventIds {
  patientId?: number;
  variantIds?: number[];
}

const variants = ({ variantIds = [] }: EventIds): string => counted(variantIds.length, "variant");

/** The actions whose ids say more than the audit log's words for them. */
const FULLER_WORDS: Record<string, (ids: EventIds) => string> = {
  "sample.link_patient": ({ patientId }) => `Sample linked to patient ${patientId}`,
  "sample.unlink_patient": ({ patientId }) => `Sample unlinked from patient ${patientId}`,
  "variant.preselect": (ids) => `${variants(ids)} preselected`,
  "variant.unpreselect": (ids) => `${variants(ids)} taken out of the preselection`,
  "sample.sign_out": (ids) => `Sample signed out with ${variants(ids)}`,
};

export function describeEvent(action: string, ids: EventIds): string {
  return FULLER_WORDS[action]?.(ids) ?? actionWords(action);
}

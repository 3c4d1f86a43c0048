import type { biomarkersApi } from "../../contract/api/biomarkers.ts";
import type { Handlers } from "../web/handlers.ts";
import { chooseNormal, markBaseline } from "./choose_controls.ts";
import { sampleBiomarkers } from "./sample_biomarkers.ts";

export const biomarkersHandlers: Handlers<typeof biomarkersApi> = {
  "GET /examination_msi_tmb": ({ db, actor, input }) => sampleBiomarkers(db, actor, input.sampleId),
  async "POST /examination_msi_normal"({ services, actor, input: { sampleId, normalId } }) {
    await chooseNormal(services, actor, sampleId, normalId);
    return {
      message: `The sample is compared with ${normalId === null ? "the baseline" : "its matched normal"}.`,
    };
  },
  async "POST /examination_msi_baseline"({ services, actor, input: { sampleId, inBaseline } }) {
    await markBaseline(services, actor, sampleId, inBaseline);
    return {
      message: `The sample was ${inBaseline ? "added to" : "taken out of"} the workflow's MSI baseline.`,
    };
  },
};

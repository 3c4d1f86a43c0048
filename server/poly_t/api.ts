import type { polyTApi } from "../../contract/api/poly_t.ts";
import type { Handlers } from "../web/handlers.ts";
import { tickPolyT } from "./tick_poly_t.ts";

export const polyTHandlers: Handlers<typeof polyTApi> = {
  async "POST /polyt_report"({ db, actor, input: { sampleId, readyForReport } }) {
    await tickPolyT(db, actor, sampleId, readyForReport);
    return { message: `The PolyT genotype ${readyForReport ? "will" : "will not"} be in the report.` };
  },
};

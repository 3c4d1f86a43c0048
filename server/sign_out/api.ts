import type { signOutApi } from "../../contract/api/sign_out.ts";
import { Refused } from "../errors.ts";
import { classifyCnv } from "../findings/classify_cnv.ts";
import type { Handlers } from "../web/handlers.ts";
import { currentReport, listSignOuts, reportOf } from "./history.ts";
import { previewSignOut } from "./preview_sign_out.ts";
import { resetSignOut, signOut, signOutWithoutVariants } from "./sign_out.ts";

export const signOutHandlers: Handlers<typeof signOutApi> = {
  async "POST /cnv_class"({ db, actor, input }) {
    await classifyCnv(db, actor, input);
    return { message: "Interpretation has been changed." };
  },

  "POST /sign_out_preview": ({ services, actor, input }) => previewSignOut(services, actor, input),

  "POST /sign_out_vars": async ({ services, actor, input }) => ({
    ...await signOut(services, actor, input),
    respInfo: null,
    message: "Variants signed out",
  }),

  "PATCH /sign_out_vars": async ({ services, actor, input }) => ({
    ...await signOutWithoutVariants(services, actor, input),
    respInfo: null,
    message: "Sign-out without variants was successful",
  }),

  async "PUT /sign_out_vars"({ services, actor, input }) {
    await resetSignOut(services, actor, input.sampleId, input.reason);
    return { message: "Successful variant reset" };
  },

  "POST /make_report_vars"({ services, actor, input: { sampleId, sampleIds = [] } }) {
    const id = sampleId ?? (sampleIds.length === 1 ? sampleIds[0] : undefined);
    if (id === undefined) {
      throw new Refused("invalid", "Report can't be created. Name one sample in id_examination.");
    }
    return currentReport(services, actor, id);
  },

  "GET /sign_out_history": async ({ db, actor, input }) => ({
    history: await listSignOuts(db, actor, input.sampleId),
  }),

  "GET /sign_out_report": ({ services, actor, input }) => reportOf(services, actor, input.signOutId),
};

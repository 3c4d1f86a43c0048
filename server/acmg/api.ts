import type { acmgApi } from "../../contract/api/acmg.ts";
import { counted, createFormat } from "../../contract/format.ts";
import { genebeView } from "../genebe/genebe_view.ts";
import { askGenebe } from "../genebe/request_opinions.ts";
import type { Handlers } from "../web/handlers.ts";
import { readAcmgSettings, saveAcmgSettings } from "./acmg_settings.ts";
import { acmgView } from "./acmg_view.ts";
import { changeCriterion } from "./change_criterion.ts";

export const acmgHandlers: Handlers<typeof acmgApi> = {
  "GET /acmg": ({ db, services, actor, input }) =>
    input.genebe
      ? genebeView(db, actor, input)
      : acmgView(db, actor, input, createFormat(services.settings.locale)),

  async "POST /acmg"({ db, services, actor, input }) {
    await changeCriterion(db, actor, input);
    const view = await acmgView(db, actor, input, createFormat(services.settings.locale));
    return { ...view, message: `${input.acmgCode} has been changed.` };
  },

  "GET /acmg_settings": ({ db, actor }) => readAcmgSettings(db, actor),

  "PUT /acmg_settings": async ({ services, actor, input }) => ({
    ...await saveAcmgSettings(services, actor, input),
    message: "The ACMG settings have been saved.",
  }),

  "POST /genebe": async ({ services, actor, input }) => ({
    message: `GeneBe will be asked about ${
      counted(await askGenebe(services, actor, input.sampleId), "sample")
    }.`,
  }),
};

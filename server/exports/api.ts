import type { exportsApi } from "../../contract/api/exports.ts";
import { prepareQuery } from "../variants/prepare_query.ts";
import type { Handlers } from "../web/handlers.ts";
import { readExportChoice, saveExportChoice } from "./export_choice.ts";
import { exportResponse } from "./export_response.ts";

export const exportHandlers: Handlers<typeof exportsApi> = {
  "GET /vars_export": ({ db, actor }) => readExportChoice(db, actor),

  "POST /vars_export": async ({ db, actor, input }) => ({
    ...await saveExportChoice(db, actor, input.myExportColumns ?? []),
    message: "Export settings saved",
  }),

  "POST /export": async ({ services, actor, input }) =>
    await exportResponse(services, actor, await prepareQuery(services, actor, input)),
};

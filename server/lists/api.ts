import type { listsApi } from "../../contract/api/lists.ts";
import { downloadResponse } from "../web/download.ts";
import type { Handlers } from "../web/handlers.ts";
import { importList, previewList } from "./import_list.ts";
import { listTemplate } from "./list_template.ts";

export const listsHandlers: Handlers<typeof listsApi> = {
  "POST /list_preview": ({ services, actor, input }) => previewList(services, actor, input),

  "POST /list_import": ({ services, actor, input }) => importList(services, actor, input),

  "GET /list_template": async ({ db, actor, input }) =>
    downloadResponse(await listTemplate(db, actor, input)),
};

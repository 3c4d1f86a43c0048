import type { filesApi } from "../../contract/api/files.ts";
import type { Handlers } from "../web/handlers.ts";
import { listFiles } from "./list_files.ts";

export const fileHandlers: Handlers<typeof filesApi> = {
  "GET /get_files": async ({ db, actor, input }) => ({ files: await listFiles(db, actor, input) }),
};

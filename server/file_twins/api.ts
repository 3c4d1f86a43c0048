import type { fileTwinsApi } from "../../contract/api/file_twins.ts";
import type { Handlers } from "../web/handlers.ts";
import { findTwins } from "./find_twins.ts";

export const fileTwinHandlers: Handlers<typeof fileTwinsApi> = {
  "POST /file_twins": async ({ db, actor, input }) => ({ twins: await findTwins(db, actor, input) }),
};

import type { workspaceSettingsApi } from "../../contract/api/workspace_settings.ts";
import type { Handlers } from "../web/handlers.ts";
import { readWorkspaceSettings, saveWorkspaceSettings } from "./workspace_settings.ts";

export const workspaceSettingsHandlers: Handlers<typeof workspaceSettingsApi> = {
  "GET /workspace_settings": async ({ db, actor }) => ({ settings: await readWorkspaceSettings(db, actor) }),

  "PUT /workspace_settings": async ({ db, actor, input }) => ({
    settings: await saveWorkspaceSettings(db, actor, input),
    message: "Workspace settings have been saved.",
  }),
};

import type { updatesApi } from "../../contract/api/updates.ts";
import type { Handlers } from "../web/handlers.ts";
import { acknowledgeAlert } from "./acknowledge_alert.ts";
import { listAlerts } from "./list_alerts.ts";
import { updateProgress } from "./update_progress.ts";

export const updatesHandlers: Handlers<typeof updatesApi> = {
  "GET /alerts": ({ db, actor, input }) => listAlerts(db, actor, input),

  async "POST /alert_acknowledgement"({ db, actor, input }) {
    await acknowledgeAlert(db, actor, input);
    return { message: "The change has been acknowledged." };
  },

  "GET /annotation_updates": async ({ services, actor }) => ({
    references: await updateProgress(services, actor),
  }),
};

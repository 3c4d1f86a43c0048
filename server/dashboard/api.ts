import type { dashboardApi } from "../../contract/api/dashboard.ts";
import type { Handlers } from "../web/handlers.ts";
import { loadDashboard } from "./load_dashboard.ts";

export const dashboardHandlers: Handlers<typeof dashboardApi> = {
  "GET /dashboard": ({ services, actor }) => loadDashboard(services, actor),
};

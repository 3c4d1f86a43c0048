import { ROLE } from "../../contract/roles.ts";
import { pageHandler } from "../../server/web/page.tsx";
import { loadProjects } from "../_projects/projects_page.tsx";

export { ProjectsPage as default } from "../_projects/projects_page.tsx";
export const handler = pageHandler({ access: ROLE.guest, GET: (request) => loadProjects(request) });

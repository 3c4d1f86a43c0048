import { ROLE } from "../../contract/roles.ts";
import { APPLICATION_KEYS } from "../../contract/workflows.ts";
import { notFound } from "../../server/errors.ts";
import { pageHandler } from "../../server/web/page.tsx";
import { loadProjects } from "../_projects/projects_page.tsx";

export { ProjectsPage as default } from "../_projects/projects_page.tsx";

export const handler = pageHandler({
  access: ROLE.guest,
  GET(request) {
    const name = request.http.req.param("app")!;
    const app = APPLICATION_KEYS.find((key) => key === name);
    if (!app) throw notFound("application", name);
    return loadProjects(request, app);
  },
});

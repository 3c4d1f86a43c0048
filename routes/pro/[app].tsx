import type { VNode } from "preact";
import { ROLE } from "../../contract/roles.ts";
import { APPLICATION_KEYS } from "../../contract/workflows.ts";
import Browsers from "../../islands/browsers/index.tsx";
import { notFound } from "../../server/errors.ts";
import { Island, pageHandler, type PageProps } from "../../server/web/page.tsx";
import { loadExamSearch, loadVariantSearch } from "../_browsers/load_searches.ts";
import { loadProjects, ProjectsPage } from "../_projects/projects_page.tsx";

export const handler = pageHandler({
  access: ROLE.guest,
  async GET(request) {
    const name = request.http.req.param("app")!;
    const app = APPLICATION_KEYS.find((key) => key === name);
    if (!app) throw notFound("application", name);
    const projects = await loadProjects(request, app);
    const look = { title: projects.title, pageSize: 10 };
    const isViewer = request.actor.roleLevel >= ROLE.viewer;
    return {
      title: projects.title,
      projects,
      exams: app === "exambrowser" ? await loadExamSearch(request, look) : undefined,
      variants: app === "varexp" && isViewer ? await loadVariantSearch(request, look) : undefined,
    };
  },
});

export default function Application({ projects, exams, variants }: PageProps<typeof handler>): VNode {
  return exams || variants
    ? <Island name="browsers" of={Browsers} props={{ projects, exams, variants }} />
    : <ProjectsPage {...projects} />;
}

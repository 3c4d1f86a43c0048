import type { VNode } from "preact";
import { BRANDS } from "../../contract/brands.ts";
import { ROLE } from "../../contract/roles.ts";
import { type Application, APPLICATIONS, showsProjectsOf } from "../../contract/workflows.ts";
import Projects, { type ProjectsProps } from "../../islands/projects/index.tsx";
import { loadProfile } from "../../server/accounts/profile.ts";
import { Refused } from "../../server/errors.ts";
import { listProjects } from "../../server/projects/list_projects.ts";
import { listSamples } from "../../server/samples/list_samples.ts";
import type { RequestScope } from "../../server/web/handlers.ts";
import { Island, requestBrand } from "../../server/web/page.tsx";

type Request = RequestScope<typeof ROLE.guest>;

/** The applications that this user may open on this site, in the menu's order. */
export async function openApplications({ db, session, services, http }: Request): Promise<Application[]> {
  const { apps } = await loadProfile(db, session);
  return BRANDS[requestBrand(services, http)].apps.filter((app) => apps[app]);
}

/** The projects screen of one application, or without one of all that the user may open. */
export async function loadProjects(request: Request, app?: Application): Promise<ProjectsProps> {
  const { db, actor, http } = request;
  const open = await openApplications(request);
  if (app ? !open.includes(app) : open.length === 0) {
    const what = app ? `${APPLICATIONS[app]} is not` : "No application is";
    throw new Refused(
      "forbidden",
      `${what} enabled for you. An owner of the workspace can change that under Members.`,
    );
  }
  const apps = (app ? [app] : open).flatMap(showsProjectsOf);
  const projects = await listProjects(db, actor);
  const chosen = projects.find(({ projectId }) => String(projectId) === http.req.query("project"));
  return {
    title: app ? APPLICATIONS[app] : "Projects",
    apps,
    search: new URL(http.req.url).search,
    projects,
    samples: chosen && await listSamples(db, actor, chosen.projectId),
  };
}

export function ProjectsPage(props: ProjectsProps): VNode {
  return <Island name="projects" of={Projects} props={props} />;
}

import type { VNode } from "preact";
import { ROLE } from "../../contract/roles.ts";
import { APPLICATIONS } from "../../contract/workflows.ts";
import Projects from "../../islands/projects/index.tsx";
import { listProjects } from "../../server/projects/list_projects.ts";
import { listSamples } from "../../server/samples/list_samples.ts";
import { Island, pageHandler, type PageProps } from "../../server/web/page.tsx";

export const handler = pageHandler({
  access: ROLE.guest,
  async GET({ db, actor, http }) {
    const projects = await listProjects(db, actor);
    const chosen = projects.find(({ projectId }) => String(projectId) === http.req.query("project"));
    return {
      title: APPLICATIONS.gens,
      search: new URL(http.req.url).search,
      projects,
      samples: chosen && await listSamples(db, actor, chosen.projectId),
    };
  },
});

export default function Genomics(props: PageProps<typeof handler>): VNode {
  return <Island name="projects" of={Projects} props={props} />;
}

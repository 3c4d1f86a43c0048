import type { ComponentChildren, VNode } from "preact";
import { useRef } from "react";
import { Notice } from "../../components/Notice.tsx";
import { useProfile, useRoleLevel } from "../../components/viewer.ts";
import type { Project } from "../../contract/api/projects.ts";
import type { Sample } from "../../contract/api/samples.ts";
import { CNV_STATUS } from "../../contract/cnv_words.ts";
import { ROLE } from "../../contract/roles.ts";
import { isRunning, STATUS } from "../../contract/statuses.ts";
import { type Application, APPLICATIONS } from "../../contract/workflows.ts";
import { ProjectSamples } from "../samples/ProjectSamples.tsx";
import { demoMayFill } from "../shared/demo_may_fill.ts";
import { DialogHost } from "../shared/dialog_host.tsx";
import { onDemand } from "../shared/on_demand.tsx";
import { UrlProvider, useUrl } from "../shared/url_state.tsx";
import { useQuery } from "../shared/use_query.ts";
import { ProjectLine } from "./ProjectLine.tsx";
import { ProjectList } from "./ProjectList.tsx";

const IDLE_REFRESH_MS = 30_000;
const BUSY_REFRESH_MS = 2000;

const Families = onDemand(() => import("../families/Families.tsx"));
const GettingStarted = onDemand(() => import("../getting-started/GettingStarted.tsx"));

export interface ProjectsProps {
  title: string;
  /** Only projects on these applications' workflows are listed. */
  apps: string[];
  search: string;
  projects: Project[];
  /** Those of the project in the address. */
  samples?: Sample[];
  /** Shown above the list of projects, until one is chosen. */
  children?: ComponentChildren;
}

/** Project, then sample, then variants. A chosen level folds to one line. */
export default function Projects(props: ProjectsProps): VNode {
  return (
    <UrlProvider search={props.search}>
      <DialogHost>
        <Levels {...props} />
      </DialogHost>
    </UrlProvider>
  );
}

function Levels({ title, apps, children, ...rendered }: ProjectsProps): VNode {
  const url = useUrl();
  const { data, outdated } = useQuery("GET /projects", {}, {
    initial: { projects: rendered.projects },
    refreshAfter: ({ projects }) =>
      projects.length === 0 && demoMayFill() || projects.some(isBusy) ? BUSY_REFRESH_MS : IDLE_REFRESH_MS,
  });
  const projectId = url.number("project");
  const projects = data!.projects.filter(({ app }) => apps.includes(app));
  const project = projects.find((project) => project.projectId === projectId);
  const roleLevel = useRoleLevel();
  // An empty project begins with its upload.
  const hasFamilies = ({ app, statusCounts }: Project): boolean =>
    roleLevel >= ROLE.viewer &&
    (app === "comgens" && statusCounts.length > 0 || url.get("families") !== undefined);
  const isNew = roleLevel >= ROLE.owner && !children && projects.every(({ synthetic }) => synthetic);
  // The server's samples serve the first view only.
  const first = useRef({ projectId, samples: rendered.samples });
  if (first.current.projectId !== projectId) first.current.samples = undefined;

  return (
    <div class="page">
      <h1 class="visually-hidden">{title}</h1>
      {outdated && <Notice tone="warning">What you see may be out of date. {outdated}</Notice>}
      {projectId && !project && <NotHere projectId={projectId} projects={data!.projects} />}
      {!project && children}
      {project
        ? (
          <>
            <ProjectLine title={title} project={project} />
            {hasFamilies(project) && !url.get("sample") && <Families project={project} />}
            <ProjectSamples key={projectId} project={project} initial={first.current.samples} />
          </>
        )
        : <ProjectList title={title} apps={apps} projects={projects} />}
      {!project && isNew && <GettingStarted apps={apps} hasDemo={projects.length > 0} />}
    </div>
  );
}

function NotHere({ projectId, projects }: { projectId: number; projects: Project[] }): VNode {
  const { apps } = useProfile()!;
  const sample = useUrl().get("sample");
  const place = new URLSearchParams({ project: String(projectId), ...sample && { sample } });
  const other = projects.find((project) => project.projectId === projectId);
  if (!other) return <Notice tone="warning">There is no project {projectId} in this workspace.</Notice>;
  const app = other.app as Application;
  return (
    <Notice
      actions={apps[app] && (
        <a class="button" data-small="true" href={`/pro/${app}?${place}`}>Open it there</a>
      )}
    >
      {other.name} belongs to {APPLICATIONS[app]}.{" "}
      {!apps[app] && "An owner can add that application to your role."}
    </Notice>
  );
}

function isBusy({ statusCounts, synthetic, cnvStatus }: Project): boolean {
  if (cnvStatus === CNV_STATUS.running) return true;
  if (cnvStatus === CNV_STATUS.waiting && statusCounts.every(({ status }) => status !== STATUS.uploaded)) {
    return true;
  }
  return statusCounts.some(({ status }) => isRunning(status)) ||
    (synthetic && statusCounts.length === 0 && demoMayFill());
}

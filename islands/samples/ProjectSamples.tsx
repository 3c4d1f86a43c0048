import { Hourglass, Lock } from "lucide-preact";
import type { VNode } from "preact";
import { EmptyState } from "../../components/EmptyState.tsx";
import { Notice } from "../../components/Notice.tsx";
import { useRoleLevel } from "../../components/viewer.ts";
import type { Project } from "../../contract/api/projects.ts";
import type { Sample } from "../../contract/api/samples.ts";
import { refusal } from "../../contract/sample_rules.ts";
import { isRunning } from "../../contract/statuses.ts";
import { ANALYSIS_TYPE } from "../../contract/workflows.ts";
import { MicrobiomeView } from "../microbiome/MicrobiomeView.tsx";
import { demoMayFill } from "../shared/demo_may_fill.ts";
import { useUrl } from "../shared/url_state.tsx";
import { useQuery } from "../shared/use_query.ts";
import { Workbench } from "../workbench/Workbench.tsx";
import { SampleLine } from "./SampleLine.tsx";
import { SampleList } from "./SampleList.tsx";

const IDLE_REFRESH_MS = 60_000;
const BUSY_REFRESH_MS = 1000;

/** A project's samples: the list, or the chosen ones with their results. */
export function ProjectSamples({ project, initial }: { project: Project; initial?: Sample[] }): VNode {
  const url = useUrl();
  const roleLevel = useRoleLevel();
  const { data, error } = useQuery("POST /examinations", { projectId: project.projectId }, {
    initial: initial && { samples: initial },
    refreshAfter: ({ samples }) =>
      samples.some(({ status }) => isRunning(status)) ||
        (project.synthetic && samples.length === 0 && demoMayFill())
        ? BUSY_REFRESH_MS
        : IDLE_REFRESH_MS,
  });

  const wanted = url.get("sample")?.split(",") ?? [];
  const chosen = data?.samples.filter(({ sampleId }) => wanted.includes(String(sampleId))) ?? [];
  if (!data || chosen.length === 0) {
    return (
      <>
        {data && wanted.length > 0 && (
          <Notice tone="warning">There is no sample {wanted.join(", ")} in this project.</Notice>
        )}
        <SampleList project={project} samples={data?.samples} error={error} />
      </>
    );
  }

  const isMicrobiome = project.analysisType === ANALYSIS_TYPE.microbiome;
  const refused = chosen.map(({ status }) => refusal("readResults", status, roleLevel)).find(Boolean);
  return (
    <>
      <SampleLine project={project} chosen={chosen} all={data.samples} />
      {refused
        ? (
          <EmptyState
            icon={refused.cause === "role" ? Lock : Hourglass}
            title={isMicrobiome ? "No results to show" : "No variants to show"}
          >
            {refused.message}
          </EmptyState>
        )
        : isMicrobiome
        ? <MicrobiomeView key={wanted.join()} samples={chosen} />
        : <Workbench key={wanted.join()} project={project} samples={chosen} />}
    </>
  );
}

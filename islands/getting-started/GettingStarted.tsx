import { Check } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { Button } from "../../components/Button.tsx";
import { Loading } from "../../components/Loading.tsx";
import { Panel } from "../../components/Panel.tsx";
import { useProfile } from "../../components/viewer.ts";
import type { Application } from "../../contract/workflows.ts";
import { useNewProject } from "../projects/use_new_project.ts";
import { useDialogs } from "../shared/dialog_host.tsx";
import { useQuery } from "../shared/use_query.ts";
import { draftOf, presetFor, referencesFor } from "../workflows/workflow_draft.ts";

interface Props {
  /** The applications whose projects are listed above. The steps are those of the first. */
  apps: string[];
  /** The list is not empty, but all of it is synthetic. */
  hasDemo: boolean;
}

/** An owner's way to a first result, until there is a project on real data. */
export default function GettingStarted({ apps, hasDemo }: Props): VNode {
  const open = useDialogs();
  const createProject = useNewProject(apps);
  const { isAdmin } = useProfile()!;
  const installed = useQuery("GET /references", {});
  const listed = useQuery("GET /workflows", {});
  if (!installed.data || !listed.data) return <Loading error={installed.error ?? listed.error} />;

  const preset = presetFor(apps[0] as Application);
  const isMicrobiome = preset.type === "microbiome";
  const usable = referencesFor(draftOf(preset, []), installed.data.references);
  const real = usable.filter(({ synthetic }) => !synthetic).map(({ name }) => name);
  // The demo's workflows have their projects.
  const workflow = listed.data.workflows.find(({ app, projectCount }) =>
    apps.includes(app) && projectCount === 0
  );
  const next = workflow ? "project" : real.length > 0 ? "workflow" : "reference";

  return (
    <Panel
      title={hasDemo ? "Analyse your own data" : "Your first result"}
      tools={<a href="/guide/user-guide">User guide</a>}
    >
      <ol class="plain-list first-steps">
        <Step title="Install a reference" done={real.length > 0} current={next === "reference"}>
          <p>
            {real.length > 0 ? `Installed: ${real.join(", ")}.` : [
              isMicrobiome
                ? "A 16S taxonomy, installed once on the server."
                : "The genome and its annotation, installed once on the server.",
              usable.length > 0 && "Only a synthetic one is there.",
              !isAdmin && "Ask its administrator.",
            ].filter(Boolean).join(" ")}
          </p>
          {real.length === 0 && isAdmin && (
            <a
              class="button"
              data-variant={next === "reference" ? "primary" : undefined}
              href="/provider/references"
            >
              Show how
            </a>
          )}
        </Step>
        <Step title="Describe your assay" done={workflow !== undefined} current={next === "workflow"}>
          {workflow
            ? (
              <p>
                Added: <a href={`/workflow/${workflow.workflowId}`}>{workflow.workflowName}</a>.
              </p>
            )
            : (
              <>
                <p>
                  {isMicrobiome
                    ? "A workflow names the taxonomy that reads are classified with."
                    : "A workflow holds the panel's BED file and your quality thresholds."}
                </p>
                <Button
                  variant={next === "workflow" ? "primary" : undefined}
                  whyNot={usable.length === 0 && "Install a reference first."}
                  onClick={() =>
                    open(() => import("../workflows/NewWorkflowDialog.tsx"), { preset, stay: true })}
                >
                  Add a workflow
                </Button>
              </>
            )}
        </Step>
        <Step title="Upload a run" current={next === "project"}>
          <p>A project holds one run. Drop its FASTQ files in, then start the analysis.</p>
          <Button
            variant={next === "project" ? "primary" : undefined}
            whyNot={!workflow && "Add a workflow first."}
            onClick={createProject}
          >
            Create a project
          </Button>
        </Step>
        <Step title={isMicrobiome ? "Check and report" : "Review and sign out"}>
          <p>
            {isMicrobiome
              ? "Pass each sample's QC, read its composition and print its report."
              : "Pass each sample's QC, classify its variants and sign out. The PDF report is then ready."}
          </p>
        </Step>
      </ol>
    </Panel>
  );
}

function Step(
  { title, done, current, children }: {
    title: string;
    done?: boolean;
    current?: boolean;
    children: ComponentChildren;
  },
): VNode {
  return (
    <li aria-current={current ? "step" : undefined} data-done={done || undefined}>
      <h3 class="row">
        <span class="step-mark">{done && <Check size={13} role="img" aria-label="Done" />}</span>
        {title}
      </h3>
      {children}
    </li>
  );
}

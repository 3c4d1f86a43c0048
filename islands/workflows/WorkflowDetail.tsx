import type { VNode } from "preact";
import { Facts } from "../../components/Facts.tsx";
import { Notice } from "../../components/Notice.tsx";
import { Panel } from "../../components/Panel.tsx";
import { useFormat } from "../../components/viewer.ts";
import type { ReferenceSummary, WorkflowData } from "../../contract/api/workflows.ts";
import { ASSAY_LABELS, printLimit, thresholdFigure } from "../../contract/quality_labels.ts";
import { hasSetting, thresholdsOf } from "../../contract/workflow_rules.ts";
import { ANALYSIS_TYPE_LABELS } from "../../contract/workflows.ts";
import { SyntheticBadge } from "../projects/SyntheticBadge.tsx";
import { useQuery } from "../shared/use_query.ts";
import { GeneTags } from "./GeneTags.tsx";
import { applicationLabel, kindOf, targetsLabel } from "./workflow_words.ts";
import { WorkflowActions } from "./WorkflowActions.tsx";

export function WorkflowDetail({ initial }: { initial: WorkflowData }): VNode {
  const format = useFormat();
  const { integer, date, percent } = format;
  const { data: workflow = initial } = useQuery("GET /workflow_data", { workflowId: initial.workflowId }, {
    initial,
  });
  const { targetCount, targetBases, thresholds, warnings, problem } = workflow;
  const kind = kindOf(workflow);
  const none = <span class="faint">none</span>;
  const limits = thresholdsOf(workflow.assay).map((threshold) => {
    const limit = thresholds[threshold];
    const words = limit === undefined
      ? <span class="faint">not checked</span>
      : printLimit(threshold, limit, format);
    return [thresholdFigure(threshold).label, words];
  });
  return (
    <div class="stack">
      <header class="row">
        <div class="stack tight">
          <a class="small" href="/workflow/0">All workflows</a>
          <h1 class="prose">{workflow.workflowName}</h1>
        </div>
        <div class="push">
          <WorkflowActions workflow={workflow} page />
        </div>
      </header>
      {problem && <Notice tone="danger">{problem}</Notice>}
      {warnings.length > 0 && <Notice tone="warning">{warnings.join("\n")}</Notice>}
      {!problem && workflow.projectCount === 0 && (
        <Notice
          actions={
            <a class="button" data-small="true" href={`/pro/${workflow.app}`}>
              Open {applicationLabel(workflow)}
            </a>
          }
        >
          No project uses this workflow yet. Create one there, and upload its run.
        </Notice>
      )}
      {!problem && hasSetting(kind, "targets") && <GeneTags content={workflow} />}
      <div class="workflow-panels">
        <div class="stack">
          <Panel title="Settings" padded>
            <Facts
              facts={{
                "Analysis type": ANALYSIS_TYPE_LABELS[kind.type],
                "Application": applicationLabel(workflow),
                "Assay": ASSAY_LABELS[workflow.assay],
                "Targets": targetsLabel(workflow),
                "Size": targetCount !== null &&
                  `${integer(targetBases)} bp in ${integer(targetCount)} targets`,
                "Padding": workflow.targetsName && `${integer(workflow.padding)} bp`,
                "Primers": hasSetting(kind, "primers") && (workflow.primersName ?? none),
                "Hotspots": hasSetting(kind, "hotspots") && (workflow.hotspotsName ?? none),
                "Minimum depth": hasSetting(kind, "minDepth") && `${integer(workflow.minDepth)}×`,
                "Lowest VAF": workflow.minVaf !== null && percent(workflow.minVaf, 2),
                "PolyT tract": hasSetting(kind, "polyT") &&
                  (workflow.polyT ? <code>{workflow.polyT}</code> : none),
                "Cores": workflow.cores !== null && integer(workflow.cores),
                "Memory": workflow.memoryGb !== null && `${integer(workflow.memoryGb)} GB`,
                "Time limit": workflow.timeLimitMinutes !== null &&
                  `${integer(workflow.timeLimitMinutes)} min`,
                "Projects": workflow.projectCount,
                "Created": date(workflow.created),
              }}
            />
          </Panel>
          {hasSetting(kind, "thresholds") && (
            <Panel title="QC thresholds" padded>
              <Facts facts={Object.fromEntries(limits)} />
            </Panel>
          )}
        </div>
        <ReferencePanel {...workflow.referenceSummary} microbiome={kind.type === "microbiome"} />
      </div>
    </div>
  );
}

function ReferencePanel(
  { name, assembly, version, synthetic, sources, microbiome }: ReferenceSummary & { microbiome: boolean },
): VNode {
  const releases = sources.filter(({ kind }) => (kind === "taxonomy") === microbiome).map((
    { label, filename, release },
  ) => [
    label,
    filename === null
      ? <span key={label} class="faint">not installed</span>
      : <span key={label} data-tip={release ? filename : undefined}>{release ?? filename}</span>,
  ]);
  return (
    <Panel title={`Reference: ${name}`} tools={synthetic && <SyntheticBadge />} padded>
      <Facts
        facts={{
          Assembly: assembly === null ? "The reference cannot be opened." : !microbiome && assembly,
          Version: version && <code>{version}</code>,
          ...Object.fromEntries(releases),
        }}
      />
    </Panel>
  );
}

import type { Input } from "../../contract/api/api.ts";
import type {
  ReferenceSummary,
  SentFile,
  ThresholdChanges,
  WorkflowResources,
} from "../../contract/api/workflows.ts";
import {
  applicationsFor,
  hasSetting,
  WORKFLOW_FILES,
  workflowDefaults,
  type WorkflowFile,
  type WorkflowKind,
  type WorkflowSetting,
} from "../../contract/workflow_rules.ts";
import { ANALYSIS_TYPE, type Application, CFTR_POLY_T, DEFAULT_MIN_VAF } from "../../contract/workflows.ts";
import { toBase64 } from "../shared/to_base64.ts";

/** In Base64 they still fit the call's limit. */
const MAX_FILE_BYTES = 48e6;

export interface WorkflowDraft extends WorkflowKind, WorkflowResources, Partial<Record<WorkflowFile, File>> {
  workflowName: string;
  reference?: ReferenceSummary;
  app: Application;
  padding: number | null;
  minDepth: number | null;
  minVafPercent: number | null;
  tract: "cftr" | "place" | "none";
  polyT: string;
  thresholds: ThresholdChanges;
}

export type DraftEdits = Partial<WorkflowDraft>;

/** Where a new workflow for this application starts. */
export function presetFor(app: Application): DraftEdits {
  if (app === "genetify") return { type: "microbiome" };
  return app === "fastras" ? { type: "somatic", assay: "amplicon" } : { app };
}

/** What was not typed follows the type and the assay, and what was typed outlives a change of them. */
export function draftOf(edits: DraftEdits, references: ReferenceSummary[]): WorkflowDraft {
  const { type = "germline" } = edits;
  const kind = { type, assay: type === "microbiome" ? "amplicon" : edits.assay ?? "capture" };
  const { thresholds, ...defaults } = workflowDefaults(kind);
  const applications = applicationsFor(kind);
  const fitting = referencesFor(kind, references);
  const reference = fitting.length === 1
    ? fitting[0]
    : fitting.find(({ name }) => name === edits.reference?.name);
  const { tract = "cftr" } = edits;
  return {
    workflowName: "",
    minVafPercent: DEFAULT_MIN_VAF * 100,
    polyT: "",
    cores: null,
    memoryGb: null,
    timeLimitMinutes: null,
    ...defaults,
    ...edits,
    ...kind,
    reference,
    app: applications.find((app) => app === edits.app) ?? applications[0],
    tract: tract === "cftr" && reference?.assembly !== CFTR_POLY_T.assembly ? "none" : tract,
    thresholds: { ...thresholds, ...edits.thresholds },
  };
}

export function referencesFor({ type }: WorkflowKind, references: ReferenceSummary[]): ReferenceSummary[] {
  // Any other source is of use to a workflow that is given VCFs.
  const serves = (kind: string): boolean => (kind === "taxonomy") === (type === "microbiome");
  return references.filter(({ problem, sources }) =>
    !problem && sources.some(({ kind, filename }) => filename !== null && serves(kind))
  );
}

export function whyIncomplete(draft: WorkflowDraft): string {
  const has = (setting: WorkflowSetting): boolean => hasSetting(draft, setting);
  const bytes = WORKFLOW_FILES.filter(has).reduce((sum, kind) => sum + (draft[kind]?.size ?? 0), 0);
  return [
    draft.workflowName.trim() === "" && "Give the workflow a name.",
    !draft.reference && "Choose a reference.",
    has("targets") && !draft.targets && draft.assay !== "genome" && "Choose a targets file.",
    bytes > MAX_FILE_BYTES && "The files are over 48 MB. Compress them with gzip.",
    has("padding") && draft.padding === null && "Enter the padding.",
    has("minDepth") && draft.minDepth === null && "Enter the minimum depth.",
    has("minVaf") && draft.minVafPercent === null && "Enter the lowest VAF.",
    has("polyT") && draft.tract === "place" && draft.polyT.trim() === "" && "Enter the place of the tract.",
  ].filter(Boolean).join(" ");
}

/** Only the fields that the dialog shows. */
export async function requestOf(draft: WorkflowDraft): Promise<Input<"POST /workflows">> {
  const shown = <T>(setting: WorkflowSetting, value: T): T | undefined =>
    hasSetting(draft, setting) ? value : undefined;
  const sent = async (kind: WorkflowFile): Promise<SentFile | undefined> => {
    const file = shown(kind, draft[kind]);
    return file && { filename: file.name, content: await toBase64(file) };
  };
  return {
    workflowName: draft.workflowName,
    analysisType: ANALYSIS_TYPE[draft.type],
    app: draft.app,
    assay: draft.assay,
    reference: draft.reference!.name,
    targets: await sent("targets"),
    primers: await sent("primers"),
    hotspots: await sent("hotspots"),
    padding: shown("padding", draft.padding!),
    minDepth: shown("minDepth", draft.minDepth!),
    minVaf: shown("minVaf", Number((draft.minVafPercent! / 100).toFixed(6))),
    polyT: shown("polyT", { cftr: undefined, place: draft.polyT, none: null }[draft.tract]),
    thresholds: shown("thresholds", draft.thresholds),
    cores: draft.cores,
    memoryGb: draft.memoryGb,
    timeLimitMinutes: draft.timeLimitMinutes,
  };
}

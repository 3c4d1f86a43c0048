/** CPU-heavy work, which runs in a process of its own. A task takes files and plain data, never the database. */
export const TASKS = {
  analysis: () => import("../analyses/analysis_task.ts"),
  check_input: () => import("../samples/check_input_task.ts"),
  check_logo: () => import("../workspace_settings/check_logo_task.ts"),
  demo: () => import("../demo/demo_task.ts"),
  fetch_clinvar: () => import("../updates/fetch_clinvar_task.ts"),
  gaps_page: () => import("../quality/pages/gaps_page_task.tsx"),
  global_report: () => import("../statistics/global_report_task.ts"),
  index_coverage: () => import("../quality/index_coverage_task.ts"),
  multiqc: () => import("../quality/multiqc_task.ts"),
  biomarkers: () => import("../biomarkers/biomarkers_task.ts"),
  cnv: () => import("../cnv/cnv_task.ts"),
  microbiome: () => import("../microbiome/microbiome_task.ts"),
  microbiome_report: () => import("../microbiome/report_task.ts"),
  read_list: () => import("../lists/read_list_task.ts"),
  family: () => import("../families/family_task.ts"),
  pipeline: () => import("../analyses/pipeline_task.ts"),
  phenotype: () => import("../phenotype/phenotype_task.ts"),
  reannotate: () => import("../updates/reannotate_task.ts"),
  identity: () => import("../identity/identity_task.ts"),
  workflow_content: () => import("../workflows/workflow_content_task.ts"),
  report: () => import("../reports/report_task.ts"),
};

export interface TaskContext<Event> {
  /** Resolves once the server can take more. */
  emit(event: Event): Promise<void>;
  signal: AbortSignal;
}

export type TaskName = keyof typeof TASKS;
type TaskFunction<Name extends TaskName> = Awaited<ReturnType<typeof TASKS[Name]>>["default"];
export type TaskInput<Name extends TaskName> = Parameters<TaskFunction<Name>>[0];
export type TaskResult<Name extends TaskName> = Awaited<ReturnType<TaskFunction<Name>>>;
export type TaskEvent<Name extends TaskName> = Parameters<TaskFunction<Name>> extends
  [unknown, TaskContext<infer E>] ? E
  : never;

/** One line of a task process's output. A failure is the work's own, and a fault the machine's. */
export type TaskMessage =
  | { event: unknown }
  | { done: true; result: unknown }
  | { failure: string }
  | { fault: string };

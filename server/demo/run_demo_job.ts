import { NewWorkflow } from "../../contract/api/workflows.ts";
import { STATUS } from "../../contract/statuses.ts";
import { TECHNOLOGIES } from "../../contract/workflows.ts";
import { ANALYSIS_TOOLS, missingTools } from "../../genomics/pipeline/tools.ts";
import type { Actor } from "../accounts/actor.ts";
import { startAnalysis } from "../analyses/start_analysis.ts";
import { recordEvent } from "../audit/record_event.ts";
import { runTask } from "../jobs/run_task.ts";
import { createProject } from "../projects/create_project.ts";
import { listProjects } from "../projects/list_projects.ts";
import { addInput } from "../samples/add_input.ts";
import { listSamples } from "../samples/list_samples.ts";
import type { Services } from "../services.ts";
import { createWorkflow, listWorkflows } from "../workflows/workflows.ts";
import { addDemoPatient } from "./demo_patients.ts";
import type { DemoReads, DemoRun } from "./demo_task.ts";
import { addDemoTrio } from "./demo_trio.ts";
import { reviewDemo } from "./review_demo.ts";

const REFERENCE = "demo";

/** Whom the demo is made as. */
export type DemoJob = Actor;

export async function requestDemo(services: Services, actor: Actor): Promise<void> {
  if (await hasHappened(services, actor, "demo.review")) return;
  if (await hasHappened(services, actor, "demo.create") || await isWanted(services, actor)) {
    await services.jobs.send(services.db, "demo", actor);
  }
}

/**
 * Sends synthetic runs through the same functions as a user's upload.
 * Every step can be repeated, so a job that was cut short is finished by the next.
 */
export async function runDemoJob(services: Services, actor: DemoJob, signal: AbortSignal): Promise<void> {
  if (!await hasHappened(services, actor, "demo.create")) {
    if (!await isWanted(services, actor) || (await missingTools(ANALYSIS_TOOLS)).length > 0) return;
    await sendRun(services, actor, signal);
  }
  if (!await hasHappened(services, actor, "demo.review")) await reviewDemo(services, actor, signal);
}

async function sendRun(services: Services, actor: Actor, signal: AbortSignal): Promise<void> {
  await using scratch = await services.store.scratch();
  let projectId = 0;
  await runTask("demo", { referenceDir: services.references.folder(REFERENCE), out: scratch.path }, {
    signal,
    async onEvent(event) {
      if ("project" in event) projectId = await ensureProject(services, actor, event);
      else if ("trio" in event) await addDemoTrio(services, actor, projectId, event);
      else await addSample(services, actor, projectId, event);
    },
  });
  await recordEvent(services.db, actor, "demo.create");
}

async function hasHappened({ db }: Services, actor: Actor, action: string): Promise<boolean> {
  const event = await db.selectFrom("auditEvents").select("id")
    .where("workspaceId", "=", actor.workspaceId).where("action", "=", action).limit(1).executeTakeFirst();
  return event !== undefined;
}

/** Only while the lab has no work of its own. */
async function isWanted({ db }: Services, actor: Actor): Promise<boolean> {
  const workflows = await listWorkflows(db, actor);
  return workflows.length === 0 || workflows.some(({ reference }) => reference === REFERENCE);
}

async function ensureProject(services: Services, actor: Actor, run: DemoRun): Promise<number> {
  const known = (await listWorkflows(services.db, actor))
    .find(({ workflowName }) => workflowName === run.workflow.workflowName);
  const files = Object.entries(run.files)
    .map(([kind, { name, path }]) => [kind, { filename: name, content: Deno.readFileSync(path).toBase64() }]);
  const workflow = NewWorkflow.parse({ ...run.workflow, reference: REFERENCE, ...Object.fromEntries(files) });
  const { workflowId } = known ?? await createWorkflow(services, actor, workflow);
  const project = (await listProjects(services.db, actor)).findLast((project) =>
    project.workflowId === workflowId
  );
  return project?.projectId ?? await createProject(services, actor, {
    name: run.project,
    description: run.description,
    newWorkflowId: workflowId,
    newTechnologyId: TECHNOLOGIES[0].technologyId,
  });
}

async function addSample(
  services: Services,
  actor: Actor,
  projectId: number,
  { reads, demoCase }: DemoReads,
): Promise<void> {
  for (const { name, path } of reads) await addInput(services, actor, { projectId, filename: name, path });
  for (const { sampleId, sampleName, status } of await listSamples(services.db, actor, projectId)) {
    if (status === STATUS.uploaded) await startAnalysis(services, actor, sampleId);
    if (sampleName === demoCase?.name) await addDemoPatient(services, actor, sampleId, demoCase);
  }
}

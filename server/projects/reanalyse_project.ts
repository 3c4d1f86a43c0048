import type { Reanalysis } from "../../contract/api/projects.ts";
import { counted } from "../../contract/format.ts";
import { refusal } from "../../contract/sample_rules.ts";
import { STATUS } from "../../contract/statuses.ts";
import type { Actor } from "../accounts/actor.ts";
import { queueAnalysis } from "../analyses/start_analysis.ts";
import { recordEvent } from "../audit/record_event.ts";
import type { SampleRow } from "../samples/find_sample.ts";
import type { Services } from "../services.ts";
import { lockProjectSamples } from "./lock_project_samples.ts";

export async function previewReanalysis(
  { db, settings }: Services,
  actor: Actor,
  projectId: number,
): Promise<Reanalysis> {
  const samples = await db.transaction().execute((trx) =>
    lockProjectSamples(trx, actor, projectId, "reanalyse")
  );
  return plan(samples, actor, settings.reanalysisFee);
}

/** Runs every analysed sample again that is not signed out. Each keeps its results until its new run has finished. */
export function reanalyseProject(
  { db, jobs, settings }: Services,
  actor: Actor,
  projectId: number,
): Promise<Reanalysis & { message: string }> {
  return db.transaction().execute(async (trx) => {
    const samples = await lockProjectSamples(trx, actor, projectId, "reanalyse");
    const again = samples.filter((sample) => runsAgain(sample, actor));
    for (const sample of again) await queueAnalysis(trx, jobs, actor, sample);
    await recordEvent(trx, actor, "project.reanalyse", { projectId, sampleIds: again.map(({ id }) => id) });
    const reanalysis = plan(samples, actor, settings.reanalysisFee);
    return { ...reanalysis, message: describe(reanalysis) };
  });
}

function runsAgain({ status }: SampleRow, actor: Actor): boolean {
  return !refusal("reanalyse", status, actor.roleLevel);
}

function plan(samples: SampleRow[], actor: Actor, feePerSample: number): Reanalysis {
  const reanalysis: Reanalysis = { restarted: [], keptAsSigned: [], leftOut: [], feePerSample };
  for (const sample of samples) {
    const fate = runsAgain(sample, actor)
      ? "restarted"
      : sample.status === STATUS.signedOut
      ? "keptAsSigned"
      : "leftOut";
    reanalysis[fate].push(sample.name);
  }
  return reanalysis;
}

function describe({ restarted, keptAsSigned, leftOut }: Reanalysis): string {
  return [
    restarted.length > 0
      ? `${counted(restarted.length, "sample")} will be analysed again.`
      : "No analysis was started.",
    keptAsSigned.length > 0 && `Signed out, and kept as signed: ${keptAsSigned.join(", ")}.`,
    leftOut.length > 0 && `Stopped or still running, and left out: ${leftOut.join(", ")}.`,
  ].filter(Boolean).join(" ");
}

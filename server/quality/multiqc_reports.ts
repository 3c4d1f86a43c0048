import { createHash } from "node:crypto";
import { basename } from "node:path";
import { sql } from "kysely";
import { NO_READS } from "../../contract/quality_labels.ts";
import { qcFile } from "../../genomics/pipeline/layout.ts";
import { installAdvice, missingTools } from "../../genomics/pipeline/tools.ts";
import type { Db } from "../db/database.ts";
import { notFound, Refused } from "../errors.ts";
import { runTask, TaskFailure } from "../jobs/run_task.ts";
import type { Services } from "../services.ts";

export const MULTIQC_SUFFIX = "_multiqc_report.html";

/** A sample, or with a null `sampleId` the whole project. */
export interface Subject {
  projectId: number;
  sampleId: number | null;
}

export interface StoredReport {
  key: string;
  name: string;
}

interface Plan {
  workspaceId: number;
  name: string;
  title: string;
  depth: number;
  sources: (StoredReport & { sampleId: number | null })[];
  /** A hash of the rest. A stored report is current while it has the same. */
  madeFrom: string;
}

/** So that two people who ask at once wait for one run. Source keys are unique, and so is a plan's hash. */
const underWay = new Map<string, Promise<StoredReport>>();

export function projectReportName(projectId: number): string {
  return `project_${projectId}${MULTIQC_SUFFIX}`;
}

/** The stored MultiQC report, made first unless it is current. The caller checks access. */
export async function ensureMultiqc(
  services: Services,
  subject: Subject,
  signal?: AbortSignal,
): Promise<StoredReport> {
  const plan = await planReport(services.db, subject);
  const current = await findReport(services.db, subject, plan);
  if (current) return current;
  if (!underWay.has(plan.madeFrom)) {
    const making = makeReport(services, subject, plan, signal).finally(() => underWay.delete(plan.madeFrom));
    underWay.set(plan.madeFrom, making);
  }
  return await underWay.get(plan.madeFrom)!;
}

async function planReport(db: Db, { projectId, sampleId }: Subject): Promise<Plan> {
  const project = await db.selectFrom("projects").select(["name", "workspaceId", "synthetic"])
    .where("id", "=", projectId).executeTakeFirst();
  if (!project) throw notFound("project", projectId);
  const files = await db.selectFrom("files as f").innerJoin("samples as s", "s.id", "f.sampleId")
    .innerJoin("callSets as c", "c.id", "s.callSetId")
    .select(["f.key", "f.name", "f.sampleId", "s.name as sampleName"])
    .select(sql<string>`c.metrics ->> 'sample'`.as("analysedAs"))
    .select(sql<number>`c.metrics -> 'summary' -> 'medianDepth'`.as("depth"))
    .where("f.projectId", "=", projectId).where("f.kind", "=", "tool_report")
    .$if(sampleId !== null, (query) => query.where("f.sampleId", "=", sampleId))
    .orderBy("f.sampleId").orderBy("f.name").execute();
  if (files.length === 0) {
    throw new Refused("conflict", sampleId ? NO_READS : "No sample of this project has analysed reads yet.");
  }
  // A sample may have been renamed since its analysis, and MultiQC takes its name from the files.
  const sources = files.map(({ key, name, sampleId, sampleName, analysedAs }) => ({
    key,
    sampleId,
    name: name.replace(fileStem(analysedAs), fileStem(sampleName)),
  }));
  const [{ sampleName }] = files;
  const plan = {
    workspaceId: project.workspaceId,
    name: sampleId ? sampleName + MULTIQC_SUFFIX : projectReportName(projectId),
    title: `${sampleId ? sampleName : project.name}${project.synthetic ? " (synthetic demo data)" : ""}`,
    depth: Math.max(...files.map(({ depth }) => depth)),
    sources,
  };
  return { ...plan, madeFrom: createHash("sha256").update(JSON.stringify(plan)).digest("hex") };
}

function fileStem(sampleName: string): string {
  return basename(qcFile(sampleName, "")).slice(0, -1);
}

function findReport(db: Db, { projectId }: Subject, { madeFrom }: Plan): Promise<StoredReport | undefined> {
  return db.selectFrom("files").select(["key", "name"]).where("projectId", "=", projectId)
    .where("madeFrom", "=", madeFrom).executeTakeFirst();
}

async function makeReport(
  { db, store }: Services,
  subject: Subject,
  plan: Plan,
  signal?: AbortSignal,
): Promise<StoredReport> {
  const missing = await missingTools(["multiqc"]);
  if (missing.length > 0) throw new Refused("unavailable", installAdvice(missing));
  const { workspaceId, name, title, depth, madeFrom } = plan;
  const samples = await Promise.all([...Map.groupBy(plan.sources, ({ sampleId }) => sampleId).values()]
    .map((files) => Promise.all(files.map((file) => store.localFile(file)))));
  await using scratch = await store.scratch();
  const path = await runTask("multiqc", { samples, title, depth, folder: scratch.path }, { signal })
    .catch((error) => {
      throw error instanceof TaskFailure ? new Refused("unavailable", error.message) : error;
    });
  const blob = await store.add(path);
  const replaced = await store.keepIf([blob], () =>
    db.transaction().execute(async (trx) => {
      await trx.selectFrom("projects").select("id").where("id", "=", subject.projectId).forNoKeyUpdate()
        .execute();
      if ((await planReport(trx, subject)).madeFrom !== madeFrom) {
        throw new Refused("conflict", "The samples changed while the report was being made. Open it again.");
      }
      const earlier = await dropMultiqc(trx, subject);
      await trx.insertInto("files")
        .values({ ...subject, ...blob, workspaceId, collection: "m", kind: "multiqc_report", name, madeFrom })
        .execute();
      return earlier;
    }));
  await store.remove(replaced);
  return { key: blob.key, name };
}

/** Forgets a report that is out of date. Returns the keys to remove once the transaction has committed. */
export async function dropMultiqc(trx: Db, { projectId, sampleId }: Subject): Promise<string[]> {
  const dropped = await trx.deleteFrom("files").where("projectId", "=", projectId)
    .where("sampleId", sampleId === null ? "is" : "=", sampleId).where("kind", "=", "multiqc_report")
    .returning("key").execute();
  return dropped.map(({ key }) => key);
}

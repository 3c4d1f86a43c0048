import { sql } from "kysely";
import { ANALYSIS_TYPE } from "../../contract/workflows.ts";
import { runTask } from "../jobs/run_task.ts";
import { sampleInputs } from "../samples/sample_inputs.ts";
import type { Services } from "../services.ts";
import identityTask, { type IdentityResult, type ReadWork } from "./identity_task.ts";

/** Up to here, the work takes less of the server's time than starting a process would. */
const SMALL = { records: 1000, bytes: 200_000 };

/** The sex and fingerprint in a sample's current results. Nothing if it has none any more. */
export async function readFingerprint(
  { db, store, references }: Services,
  sampleId: number,
  signal: AbortSignal,
): Promise<IdentityResult["identity"]> {
  const sample = await db.selectFrom("samples as s").innerJoin("callSets as c", "c.id", "s.callSetId")
    .innerJoin("projects as p", "p.id", "s.projectId").innerJoin("workflows as w", "w.id", "p.workflowId")
    .select(["p.workflowId", "w.reference", "w.analysisType"])
    .select(sql<number>`(c.account ->> 'records')::integer`.as("records"))
    .where("s.id", "=", sampleId).executeTakeFirst();
  const imported = (await sampleInputs(db, sampleId))?.vcf;
  const results = await db.selectFrom("files").select(["kind", "key", "name", "size"])
    .where("sampleId", "=", sampleId).where("kind", "in", ["variants", "target_coverage"]).execute();
  const vcf = imported ?? results.find(({ kind }) => kind === "variants");
  const coverage = results.find(({ kind }) => kind === "target_coverage");
  if (!sample || !vcf) return undefined;
  const read: ReadWork = {
    // The reason for a failure is kept, and a file's name may be a person's.
    vcf: { path: await store.localPath(vcf.key), name: "The sample's VCF" },
    column: imported?.vcfColumn ?? undefined,
    reference: await references.open(sample.reference),
    panel: imported ? undefined : String(sample.workflowId),
    tumour: sample.analysisType === ANALYSIS_TYPE.somatic && imported?.vcfRole !== "normal",
    coveragePath: coverage && await store.localPath(coverage.key),
  };
  const isSmall = sample.records <= SMALL.records && vcf.size + (coverage?.size ?? 0) <= SMALL.bytes;
  return (await (isSmall ? identityTask({ read }) : runTask("identity", { read }, { signal }))).identity;
}

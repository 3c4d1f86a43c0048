import { sql } from "kysely";
import type { AnnotatedCall } from "../contract/calls.ts";
import { STATUS } from "../contract/statuses.ts";
import { inputFile } from "../genomics/formats/input_file.ts";
import { importCalls } from "../genomics/import/import_calls.ts";
import { Random } from "../genomics/simulate/random.ts";
import type { Actor } from "../server/accounts/actor.ts";
import { createCallSet } from "../server/call_sets/call_sets.ts";
import { CallEncoder } from "../server/call_sets/encode_calls.ts";
import { loadCalls, storeVariants } from "../server/call_sets/load_calls.ts";
import { refreshFrequencies } from "../server/frequencies/count_samples.ts";
import { indexCalls } from "../server/lab_calls/index_calls.ts";
import { addPatient } from "../server/patients/save_card.ts";
import type { Services } from "../server/services.ts";
import { tempDir } from "../tests/support/temp_dir.ts";
import { testHelper } from "../scripts/test_helper.ts";
import { millisecondsOf } from "./timing.ts";

const CALLS = 200;
const POOL = 20_000;

interface Lab {
  services: Services;
  owner: { actor: Actor };
  projectId: number;
  randomCalls(seed: number, count: number): unknown[];
}

/**
 * Adds samples that passed QC, each with a patient and 200 calls, through the functions that an import uses.
 * A few variants are in nearly all of them, and most in one or two. Gives the milliseconds of each step.
 */
export async function fillLab(lab: Lab, count: number): Promise<Record<string, number>> {
  const { services, owner: { actor }, projectId } = lab;
  const { db } = services;
  const { workspaceId } = actor;
  const reference = await services.references.open("demo");
  const random = new Random(1);
  const pool = await annotatedPool(lab);
  const spent = { loading: 0, counting: 0, indexing: 0 };
  async function timed(step: keyof typeof spent, work: () => Promise<void>): Promise<void> {
    spent[step] += await millisecondsOf(work);
  }

  for (let n = 1; n <= count; n++) {
    const chosen = new Set<AnnotatedCall>();
    while (chosen.size < CALLS) chosen.add(pool[Math.floor(random.logBetween(1, pool.length)) - 1]);
    const encoder = new CallEncoder();
    for (const call of chosen) encoder.add(call);
    const batch = encoder.take();
    await db.transaction().execute(async (trx) => {
      const hpo = [{ hpoId: `HP:${1_000_000 + n % 50}`, hpoTermName: n % 50 ? "Hypotonia" : "Seizure" }];
      const patient = await addPatient(trx, actor, { surname: `Novák ${n}`, name: "Jan", hpo }, "2100-01-01");
      const { id: sampleId } = await trx.insertInto("samples")
        .values({ workspaceId, projectId, name: `S-${n}`, status: STATUS.passed, patientId: patient.id })
        .returning("id").executeTakeFirstOrThrow();
      const { id: analysisId } = await trx.insertInto("analyses")
        .values({ sampleId, state: "done", earlierStatus: STATUS.uploaded }).returning("id")
        .executeTakeFirstOrThrow();
      const callSet = await createCallSet(trx, { sampleId, analysisId }, reference.manifest);
      await timed(
        "loading",
        async () => loadCalls(trx, callSet, batch, await storeVariants(trx, callSet, batch)),
      );
      await trx.updateTable("samples").set({ callSetId: callSet.id }).where("id", "=", sampleId).execute();
    });
  }
  // As autovacuum does, in a lab that takes months over them.
  await sql`analyze`.execute(db);
  await timed("counting", () => refreshFrequencies(services, workspaceId));
  await timed("indexing", () => indexCalls(db, workspaceId));
  await sql`vacuum analyze`.execute(db);
  return spent;
}

/** Each call is annotated once, in a seeded order. */
async function annotatedPool({ services, randomCalls }: Lab): Promise<AnnotatedCall[]> {
  const { vcfText } = await testHelper("review_fixture.ts");
  const reference = await services.references.open("demo");
  using dir = tempDir();
  const calls: AnnotatedCall[] = [];
  await importCalls({
    vcf: inputFile(dir.write("pool.vcf", vcfText(randomCalls(1, POOL)))),
    reference,
    type: "germline",
    onBatch: (batch) => Promise.resolve(void calls.push(...batch)),
  });
  const random = new Random(2);
  return calls.map((call) => ({ call, order: random.next() })).sort((a, b) => a.order - b.order)
    .map(({ call }) => call);
}

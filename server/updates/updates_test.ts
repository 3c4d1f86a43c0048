import assert from "node:assert/strict";
import { sql } from "kysely";
import { ROLE } from "../../contract/roles.ts";
import { inputFile } from "../../genomics/formats/input_file.ts";
import { buildReference } from "../../genomics/reference/build_reference.ts";
import { testMirror } from "../../genomics/reference/install/test_mirror.ts";
import { TEST_FASTA } from "../../genomics/reference/test_sources.ts";
import { startReviewLab } from "../../tests/support/review_fixture.ts";
import { until } from "../../tests/support/test_server.ts";
import { jsonb } from "../db/database.ts";
import { fetchDueClinvar } from "./fetch_clinvar.ts";
import { freeUnused } from "./free_unused.ts";
import { queueUpdates } from "./queue_updates.ts";
import { runUpdateJob } from "./run_update_job.ts";
import { clinvarRelease } from "./test_releases.ts";

const [P, LP, VUS, B] = ["Pathogenic", "Likely_pathogenic", "Uncertain_significance", "Benign"];
const DAYS = ["2026-01-04", "2026-02-01", "2026-03-01"];
/** Each variant's class in the three releases. */
const HISTORY = {
  rises: [VUS, P, P],
  falls: [P, VUS, VUS],
  appears: [undefined, LP, undefined],
  contradicted: [VUS, B, B],
  firmer: [LP, P, P],
  harmless: [VUS, B, B],
  uncarried: [VUS, P, VUS],
};

Deno.test("annotation updates", async (test) => {
  const mirrored = {};
  await using mirror = await testMirror(mirrored);
  await using lab = await startReviewLab({ READOUT_MIRROR: mirror.url });
  const { services, owner: { api }, panel: { regions: [exon] } } = lab;
  const { db, references } = services;
  const file = (name, text) => {
    Deno.writeTextFileSync(`${lab.dataDir}/${name}`, text);
    return inputFile(`${lab.dataDir}/${name}`);
  };
  const names = Object.keys(HISTORY);
  const alleles = names.map((_, index) => lab.substitution(exon.contig, exon.start + 10 + 4 * index));
  const nameAt = (position) => names[alleles.findIndex((allele) => allele.position === position)];

  const out = references.folder("demo");
  const versions = [];
  for (const [release, day] of DAYS.entries()) {
    const records = alleles.map((allele, index) => [allele, HISTORY[names[index]][release]]);
    const clinvar = file("clinvar.vcf", clinvarRelease(day, records));
    versions.push((await buildReference({ out, clinvar })).manifest.version);
  }
  const install = async (release) => {
    await Deno.writeTextFile(`${out}/next`, versions[release]);
    await Deno.rename(`${out}/next`, `${out}/current`);
  };
  await install(0);

  const isApart = ({ contig, position }) => contig !== exon.contig || Math.abs(position - exon.start) > 60;
  const calls = [...alleles.slice(0, -1), ...lab.randomCalls(1, 80).filter(isApart)];
  const signed = await lab.addSample("Signed", alleles.slice(0, -1));
  const open = await lab.addSample("Open", calls);
  const { patientId } =
    (await api.call("POST /patient_card", { patientCard: { surname: "Nováková" } })).patientCard;
  await api.call("PUT /examination", { sampleId: open, patientId });
  const ids = Object.fromEntries(
    (await lab.rows({ sampleId: signed })).map((row) => [nameAt(row.position), row.variantId]),
  );
  await api.call("POST /change_interpretation", {
    variantId: ids.contradicted,
    sampleId: open,
    classValueA: 5,
  });

  const progress = async () => (await api.call("GET /annotation_updates", {})).references[0];
  const settle = async () => {
    await queueUpdates(services);
    await until(async () => (await progress()).waitingCount === 0);
  };
  const inbox = async (state) => (await api.call("GET /alerts", { state })).alerts;
  const brief = (alerts) =>
    alerts.map(({ position, kind, before, after, samples }) =>
      `${nameAt(position)} ${kind} ${before.release} ${after.release} ${
        samples.map((s) => s.sampleName).sort()
      }`
    ).sort();
  const callSetOf = async (sampleId) =>
    (await db.selectFrom("samples").select("callSetId").where("id", "=", sampleId).executeTakeFirst())
      .callSetId;
  const storedCalls = async (sampleId) =>
    (await sql`select to_jsonb(c) - 'id' - 'call_set_id' as call from calls c
      where call_set_id = ${await callSetOf(sampleId)} order by variant_id, part_of`.execute(db)).rows;
  const untouched = async () => ({
    samples: (await db.selectFrom("samples").selectAll().orderBy("id").execute()).map((s) => ({
      ...s,
      callSetId: 0,
    })),
    counts: await db.selectFrom("carrierCounts").selectAll().orderBy("kind").orderBy("block").execute(),
    kept: await db.selectFrom("samples as s").innerJoin("callSets as c", "c.id", "s.callSetId")
      .innerJoin("countedSamples as k", "k.callSetId", "c.id").leftJoin(
        "msiScores as m",
        "m.callSetId",
        "c.id",
      )
      .select(["c.analysisId", "c.account", "c.metrics", "m.madeFrom"]).orderBy("s.id").execute(),
    signedTab: await lab.rows({ sampleId: signed, tab: "s" }),
    reports: await db.selectFrom("signOuts").selectAll().execute(),
  });

  /** Runs a sample's job outside the queue, and does something after its first batch of calls. */
  async function interrupt(sampleId, release, meanwhile, signal = new AbortController().signal) {
    const update = { sourceId: await callSetOf(sampleId), version: versions[release], state: "waiting" };
    await db.insertInto("sampleUpdates").values({ sampleId, ...update })
      .onConflict((conflict) => conflict.column("sampleId").doUpdateSet(update)).execute();
    await install(release);
    const pauses = new Set();
    const watched = db.withPlugin({
      transformQuery({ node, queryId }) {
        if (node.limit && JSON.stringify(node.from).includes("analyses")) pauses.add(queryId);
        return node;
      },
      transformResult: (() => {
        let count = 0;
        return async (
          { result, queryId },
        ) => (pauses.has(queryId) && ++count === 3 && await meanwhile(), result);
      })(),
    });
    await runUpdateJob({ ...services, db: watched }, { sampleId }, signal);
  }

  await api.call("POST /sign_out_vars", { sampleId: signed, variantIds: [ids.falls] });
  await db.insertInto("msiScores")
    .values({ callSetId: await callSetOf(open), madeFrom: "normal 1", result: jsonb({}), sites: jsonb([]) })
    .execute();
  const atFirst = await untouched();

  await test.step("a sample whose update is cut short stays whole on the earlier version", async () => {
    const before = await storedCalls(open);
    const kill = new AbortController();
    await assert.rejects(interrupt(open, 1, () => kill.abort(), kill.signal), { name: "AbortError" });
    const half = await db.selectFrom("calls as c").innerJoin("callSets as s", "s.id", "c.callSetId").select(
      "c.id",
    )
      .where("s.replacesId", "is not", null).execute();
    assert.ok(half.length > 0 && half.length < before.length);
    assert.deepEqual(await storedCalls(open), before);
    assert.ok(!brief(await inbox()).join().includes("Open"));
  });

  await test.step("resumed, it gives exactly the known changes, once, and changes no result", async () => {
    for (const _ of [1, 2]) await services.jobs.send(db, "update", { sampleId: open });
    await settle();
    assert.deepEqual(brief(await inbox()), [
      `appears became_pathogenic ${DAYS[0]} ${DAYS[1]} Open,Signed`,
      `contradicted contradicts_lab ${DAYS[0]} ${DAYS[1]} Open,Signed`,
      `falls no_longer_pathogenic ${DAYS[0]} ${DAYS[1]} Open,Signed`,
      `rises became_pathogenic ${DAYS[0]} ${DAYS[1]} Open,Signed`,
    ]);
    assert.partialDeepStrictEqual((await inbox()).find(({ variantId }) => variantId === ids.falls), {
      before: { entry: { significance: "Pathogenic" } },
      after: { entry: { significance: "Uncertain significance" } },
      samples: [{ signedOut: true }, { signedOut: false, patient: { patientId, name: "Nováková" } }],
    });
    assert.deepEqual(await untouched(), atFirst);
    assert.equal(atFirst.signedTab[0].clinvarValue, 5);
  });

  let fresh;
  await test.step("the updated calls are those that a new import gives", async () => {
    fresh = await lab.addSample("Fresh", calls);
    assert.deepEqual(await storedCalls(open), await storedCalls(fresh));
    assert.ok((await storedCalls(open)).some(({ call }) => call.part_of !== 0 && call.shares_codon));
  });

  await test.step("an analyst of the workspace acknowledges, for the samples that they saw", async () => {
    const [{ alertId }] = await inbox();
    const acknowledge = (user, rest) => user.api.call("POST /alert_acknowledgement", { alertId, ...rest });
    const stranger = await lab.stranger();
    assert.deepEqual((await stranger.api.call("GET /alerts", {})).alerts, []);
    await assert.rejects(acknowledge(stranger), { status: 404 });
    await assert.rejects(acknowledge(await lab.member(ROLE.viewer)), { status: 403 });
    const analyst = await lab.member(ROLE.analyst);
    await assert.rejects(acknowledge(analyst, { sampleIds: [open] }), { status: 409 });
    await acknowledge(analyst, { sampleIds: [open, signed], note: "Mrs Nováková was told" });
    await assert.rejects(acknowledge(lab.owner), { status: 409 });
    assert.partialDeepStrictEqual(await api.call("GET /alerts", { state: "acknowledged" }), {
      openCount: 3,
      alerts: [{
        samples: [{ acknowledgement: { userName: "Test Member 3", note: "Mrs Nováková was told" } }],
      }],
    });
  });

  await test.step("a sign-out or a re-run during an update keeps its result, and still gets its alerts", async () => {
    const before = await callSetOf(open);
    await db.deleteFrom("msiScores").execute();
    const waiting = {
      sampleId: fresh,
      sourceId: await callSetOf(fresh),
      version: versions[2],
      state: "waiting",
    };
    await db.insertInto("sampleUpdates").values(waiting).execute();
    await interrupt(open, 2, () => api.call("PATCH /sign_out_vars", { sampleId: open }));
    assert.equal(await callSetOf(open), before);
    await interrupt(fresh, 2, () => lab.rerun(fresh, calls));
    await settle();
    await until(async () => brief(await inbox()).join().includes("Fresh"));
    assert.deepEqual(brief(await inbox()).filter((line) => line.includes(DAYS[2])), [
      `appears no_longer_pathogenic ${DAYS[1]} ${DAYS[2]} Fresh,Open,Signed`,
    ]);
  });

  await test.step("a reset sample catches up without a second alert, and unused rows are freed", async () => {
    const alerts = brief(await inbox());
    await api.call("PUT /sign_out_vars", { sampleId: open });
    await settle();
    assert.deepEqual(brief(await inbox()), alerts);
    assert.deepEqual(await storedCalls(open), await storedCalls(fresh));

    await sql`update call_sets set retired_at = retired_at - interval '1 hour'`.execute(db);
    await freeUnused(db);
    const { rows: stored } = await sql`select annotation_version, variant_id from annotations order by 1, 2`
      .execute(db);
    const { rows: used } = await sql`
      select distinct annotation_version, variant_id from samples s join call_sets cs on cs.id = s.call_set_id
        join calls c on c.call_set_id = cs.id where severity is not null order by 1, 2`.execute(db);
    assert.deepEqual(stored, used);
    assert.equal((await db.selectFrom("callSets").select("id").execute()).length, 3);
    assert.deepEqual(await lab.rows({ sampleId: signed, tab: "s" }).then(([row]) => row.clinvarValue), 5);
  });

  await test.step("an erased patient and a removed sample leave nothing in the inbox", async () => {
    const { signedReports } = await api.call("GET /patient_erasure", { patientId });
    await api.call("DELETE /patient", {
      patientId,
      signOutIds: signedReports.map(({ signOutId }) => signOutId),
    });
    assert.doesNotMatch(JSON.stringify([await inbox(), await inbox("acknowledged")]), /Nováková/);
    await api.call("POST /examination_delete", { sampleId: fresh, withResults: true });
    assert.deepEqual(await db.selectFrom("alerts").selectAll().where("sampleId", "=", fresh).execute(), []);
  });

  await test.step("another genome is not an annotation update", async () => {
    const before = await callSetOf(open);
    const fasta = file("other.fa", TEST_FASTA);
    await Deno.remove(`${out}/current`);
    await buildReference({ out, fasta, assembly: lab.panel.sources.assembly });
    await settle();
    assert.partialDeepStrictEqual(await progress(), { sampleCount: 2, otherGenomeCount: 2, failedCount: 0 });
    assert.equal(await callSetOf(open), before);
  });

  await test.step("ClinVar is fetched only when the operator asks, and then once a month", async () => {
    await buildReference({ out: references.folder("grch38"), fasta: file("genome.fa", TEST_FASTA) });
    const release = clinvarRelease(DAYS[0], [[{ contig: "1", position: 1, ref: "G", alt: "A" }, P]]);
    mirrored["clinvar.vcf.gz"] = { bytes: new TextEncoder().encode(release) };
    await fetchDueClinvar(services);
    assert.deepEqual(mirror.transfers, []);

    const scheduled = {
      ...services,
      settings: { ...services.settings, monthlyClinvar: ["grch38"] },
    };
    const fetchAfter = async (time) => {
      await sql`update clinvar_fetches set tried_at = tried_at - ${time}::interval,
        fetched_at = fetched_at - ${time}::interval`.execute(db);
      await fetchDueClinvar(scheduled);
      return mirror.transfers.length;
    };
    assert.deepEqual([await fetchAfter("0 days"), await fetchAfter("20 days"), await fetchAfter("12 days")], [
      1,
      1,
      2,
    ]);
    assert.equal((await references.open("grch38")).manifest.sources.clinvar.release, DAYS[0]);
    delete mirrored["clinvar.vcf.gz"];
    await fetchAfter("32 days");
    const [{ problem }] = await db.selectFrom("clinvarFetches").select("problem").execute();
    assert.match(problem, /clinvar.vcf.gz answered 404/);
  });
});

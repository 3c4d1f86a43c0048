import assert from "node:assert/strict";
import { sql } from "kysely";
import { CNV_STATUS } from "../../contract/cnv_words.ts";
import type { AnalysisMetrics } from "../../contract/metrics.ts";
import { STATUS } from "../../contract/statuses.ts";
import { buildReference } from "../../genomics/reference/build_reference.ts";
import { Random } from "../../genomics/simulate/random.ts";
import { runCli } from "../../tests/support/run_cli.ts";
import { smallLab } from "../../tests/support/small_lab.ts";
import { tempDir } from "../../tests/support/temp_dir.ts";
import { startTestServer, until } from "../../tests/support/test_server.ts";
import { beginAttempt } from "../analyses/attempt.ts";
import { completeAnalysis } from "../analyses/end_analysis.ts";
import { createCallSet } from "../call_sets/call_sets.ts";
import { cnvState } from "./cnv_state.ts";
import { listCnvs } from "./list_cnvs.ts";
import { requestCnvAfterAnalysis } from "./run_cnv_job.ts";

const LOST = ["MOCK2_ex2", "MOCK2_ex3", "MOCK2_ex4"];

Deno.test("a project's CNV state follows from its samples and its latest run", () => {
  const base = {
    uploaded: 5,
    counted: 5,
    inputs: "new",
    isAnalysing: false,
    resultInputs: ["old"],
    run: null,
  };
  const run = (state: "running" | "failed", inputs = "new") => ({ run: { state, inputs, problem: null } });
  const cases = [
    [{ uploaded: 4, counted: 4 }, CNV_STATUS.tooFewSamples, false],
    [{ counted: 4 }, CNV_STATUS.waiting, false],
    [{ isAnalysing: true }, CNV_STATUS.waiting, false],
    [{}, CNV_STATUS.waiting, true],
    [run("running"), CNV_STATUS.running, true],
    [run("failed"), CNV_STATUS.failed, false],
    [run("failed", "old"), CNV_STATUS.waiting, true],
    [{ resultInputs: ["new", null] }, CNV_STATUS.waiting, true],
    [{ resultInputs: ["new"] }, CNV_STATUS.finished, false],
  ] as [object, number, boolean][];
  for (const [change, status, isDue] of cases) {
    const state = cnvState({ ...base, ...change });
    assert.deepEqual([state.status, state.isDue], [status, isDue], JSON.stringify(change));
  }
});

Deno.test("a project's copy number, from the fifth sample on", async (t) => {
  await using server = await startTestServer();
  using dir = tempDir();
  const { owner, services } = server;
  const { api, actor } = owner;
  const { db } = services;
  const lab = await smallLab(server.dataDir);
  const { assembly, dosage, cytobands, hpoGenes } = lab.panel.sources;
  const referenceDir = `${server.dataDir}/references/small`;
  const { manifest } = await buildReference({ out: referenceDir, assembly, dosage, cytobands, hpoGenes });
  const projectId = await lab.project(owner, "Run");
  const ids: Record<string, number> = {};

  async function add(name: string): Promise<void> {
    const sample = { workspaceId: actor.workspaceId, projectId, name, status: STATUS.uploaded };
    ids[name] = (await db.insertInto("samples").values(sample).returning("id").executeTakeFirstOrThrow()).id;
  }
  /** Ends an analysis as the pipeline would, with simulated counts in place of its minutes of work. */
  async function analyse(name: string, lost: string[] = []): Promise<void> {
    const random = new Random(name);
    const rows = lab.panel.regions.map(({ contig, start, end, name, efficiency }) => {
      const reads = 600 * efficiency * (lost.includes(name) ? 0.5 : 1) * Math.exp(random.normal(0, 0.05));
      return `${contig}\t${start + 1}\t${end}\t${Math.round(reads)}\n`;
    });
    const folder = `${dir.path}/${name}`;
    await Deno.mkdir(folder, { recursive: true });
    await Deno.writeTextFile(`${folder}/target_counts.tsv`, `chrom\tstart\tend\treads\n${rows.join("")}`);
    const { id } = await db.insertInto("analyses").values({
      sampleId: ids[name],
      state: "open",
      earlierStatus: STATUS.uploaded,
    })
      .returning("id").executeTakeFirstOrThrow();
    const attempt = (await beginAttempt(db, id))!;
    await completeAnalysis(services, attempt, {
      callSetId: (await createCallSet(db, attempt, manifest)).id,
      folder,
      metrics: { summary: {}, gaps: {} } as AnalysisMetrics,
      account: { records: 0, calls: 0, setAside: [], warnings: [], filterDescriptions: {} },
      warnings: [],
    });
  }
  const project = async () => (await api.call("GET /projects", { projectId })).projects[0];
  const reaches = (status: number) => until(async () => (await project()).cnvStatus === status, 90);
  const assessment = (name: string) => api.call("GET /cnv_assessment", { sampleId: ids[name] });
  const cnvs = (name: string) => listCnvs(db, actor, [ids[name]]);

  await t.step("four samples and a VCF are too few; the VCF's own records are listed", async () => {
    for (const name of ["A", "B", "C", "D"]) {
      await add(name).then(() => analyse(name, name === "A" ? LOST : []));
    }
    await add("V");
    await owner.upload(
      projectId,
      "V.vcf",
      `${lab.vcf(1)}chr1\t9000\t.\tN\t<DUP>\t.\tPASS\tEND=90000\tGT\t0/1\n`,
    );
    await api.call("POST /examination_validate", { sampleId: ids.V, act: "BP" });
    await owner.settled(projectId);
    assert.equal((await project()).cnvStatus, CNV_STATUS.tooFewSamples);
    const { assessed, reason } = await assessment("A");
    assert.deepEqual([assessed, reason], [
      false,
      "CNV analysis needs at least 5 samples with reads, and the project has 4.",
    ]);
    await assert.rejects(api.call("POST /cnv_analysis", { projectId }), /at least 5 samples/);

    await requestCnvAfterAnalysis(db, services.jobs, ids.V);
    const [cnv] = await cnvs("V");
    assert.deepEqual([cnv.coordinates, cnv.source, cnv.genes.includes("MOCK1")], [
      "chr1:9001-90000",
      "vcf",
      true,
    ]);
    assert.match((await assessment("V")).reason!, /VCF with 1 copy-number record/);
  });

  await t.step(
    "the fifth starts it, and the deletion has its genes, class, plot, tracks and files",
    async () => {
      await add("E");
      assert.equal((await project()).cnvStatus, CNV_STATUS.waiting);
      await analyse("E");
      await reaches(CNV_STATUS.finished);
      const [cnv, ...others] = await cnvs("A");
      assert.deepEqual([
        cnv.copyNumber,
        cnv.geneDetails[0].exons,
        cnv.genes,
        cnv.omimMorbid,
        cnv.dosageClass,
        others,
      ], [1, "2-4", ["MOCK2"], true, 4, []]);
      assert.match(cnv.cytoband!, /^2[pq]/);
      const { assessed, pending, referenceSampleNames } = await assessment("A");
      assert.deepEqual([assessed, pending, referenceSampleNames.includes("A")], [true, false, false]);
      const { points } = await api.call("GET /cnv_plot", { sampleId: ids.A, name: "mock2" });
      assert.deepEqual(points.filter(({ readRatio, low }) => readRatio! < low!).map(({ exons }) => exons), [
        "2",
        "3",
        "4",
      ]);

      const tracks = await api.call("GET /get_igv_id", { sampleId: ids.A });
      const text = async (path: string | null) => await (await owner.raw("GET", path!)).text();
      assert.ok((await text(tracks.igvCnvBed)).includes(`chr2\t${cnv.start - 1}\t${cnv.end}\tDeletion`));
      assert.match(await text(tracks.igvBedgraph), new RegExp(`chr2\t${cnv.start - 1}\t\\d+\t0\\.[45]`));
      const { files } = await api.call("POST /get_files", { sampleId: ids.A, collection: "cnv" });
      assert.deepEqual(files.map(({ name }) => name).sort(), [
        "A_cnv_targets.tsv",
        "A_cnvs.tsv",
        "A_target_counts.tsv",
      ]);
      assert.deepEqual(await listCnvs(db, { ...actor, workspaceId: actor.workspaceId + 1 }, [ids.A]), []);
    },
  );

  await t.step("the sex that the depth gives is held against the record as it is now", async () => {
    const { warnings } = await assessment("A");
    const { patientCard: { patientId } } = await api.call("POST /patient_card", {
      patientCard: { surname: "Sample", name: "A", gender: "W" },
    });
    await db.updateTable("samples").set({ patientId }).where("id", "=", ids.A).execute();
    assert.deepEqual((await assessment("A")).warnings, warnings);

    // This panel has too few targets on X to tell the sex.
    await db.updateTable("cnvResults").set({ assessment: sql`assessment || '{"inferredSex": "male"}'` })
      .where("sampleId", "=", ids.A).execute();
    assert.match((await assessment("A")).warnings[0], /as for a male.*is female in the patient's card/);
    await db.updateTable("patients").set({ gender: "M" }).execute();
    assert.deepEqual((await assessment("A")).warnings, warnings);
  });

  await t.step("the command line finds the same in the result folders", async () => {
    const { code, stdout, stderr } = await runCli([
      "cnv",
      "--reference",
      referenceDir,
      ...[..."ABCDE"].map((name) => `${dir.path}/${name}`),
    ]);
    assert.equal(code, 0, stderr);
    const [{ start, end, readRatio }] = await cnvs("A");
    assert.match(
      stdout,
      new RegExp(`^A\tchr2\t${start}\t${end}\tdeletion\t1\t${readRatio}\t.*MOCK2 exons 2-4`, "m"),
    );
  });

  await t.step(
    "a failed run leaves the earlier result and says so; a new start keeps ids and signed results",
    async () => {
      const [before] = await cnvs("A");
      await db.updateTable("samples").set({ status: STATUS.signedOut }).where("id", "=", ids.B).execute();
      const signed = await assessment("B");
      const { key } = await db.selectFrom("files").select("key").where("name", "=", "C_target_counts.tsv")
        .executeTakeFirstOrThrow();
      const path = services.store.path(key);
      await Deno.rename(path, `${path}.away`);
      await add("F").then(() => analyse("F", LOST));
      await reaches(CNV_STATUS.failed);
      assert.match((await project()).cnvProblem!, /count file of sample/);
      assert.deepEqual(await cnvs("A"), [before]);
      assert.match((await assessment("A")).warnings[0], /before the project's samples changed.*failed/);
      assert.equal((await assessment("F")).assessed, false);

      await Deno.rename(`${path}.away`, path);
      await api.call("POST /cnv_analysis", { projectId });
      await reaches(CNV_STATUS.finished);
      const [after] = await cnvs("A");
      assert.deepEqual([after.cnvId, (await cnvs("F"))[0].cnvId], [before.cnvId, before.cnvId]);
      assert.match(after.notes.join(), /Also in 1 of the 5 other/);
      assert.deepEqual(await assessment("B"), signed);
    },
  );

  await t.step(
    "a rejected sample loses its CNVs and is nobody's reference; under five, results are marked",
    async () => {
      await api.call("POST /examination_reject", { sampleId: ids.F, reason: "Swapped" });
      assert.deepEqual(await cnvs("F"), []);
      await reaches(CNV_STATUS.finished);
      assert.deepEqual((await cnvs("A"))[0].notes, []);
      await api.call("POST /examination_delete", { sampleId: ids.E, withResults: true });
      assert.equal((await project()).cnvStatus, CNV_STATUS.tooFewSamples);
      assert.match((await assessment("A")).warnings[0], /samples changed.*project has 4/);
    },
  );
});

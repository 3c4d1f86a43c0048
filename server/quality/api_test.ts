import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { ROLE } from "../../contract/roles.ts";
import { STATUS } from "../../contract/statuses.ts";
import { ToolRunner } from "../../genomics/pipeline/tool_runner.ts";
import { assertRefused } from "../../tests/support/assert_refused.ts";
import { pdfText } from "../../tests/support/pdf_text.ts";
import { installChr20 } from "../../tests/support/chr20_reference.ts";
import { dataTest, publicData } from "../../tests/support/public_data.ts";
import { readXlsx } from "../../tests/support/read_xlsx.ts";
import { tempDir } from "../../tests/support/temp_dir.ts";
import { startTestServer, until } from "../../tests/support/test_server.ts";

const EXOME = publicData("reads/na12878-exome");
const NAME = "NA12878_exome";
const VCF = "##fileformat=VCFv4.2\n#CHROM\tPOS\tID\tREF\tALT\tQUAL\tFILTER\tINFO\tFORMAT\tS\n" +
  "chr21\t100\t.\tA\tC\t50\tPASS\t.\tGT\t0/0\nchr21\t200\t.\tA\tC\t50\tPASS\t.\tGT\t0/1\n";

const cells = (text) =>
  text.split("\n").filter((line) => line && line[0] !== "#").map((line) => line.split("\t"));
const record = (keys, values) => Object.fromEntries(keys.map((key, at) => [key.toLowerCase(), values[at]]));

dataTest("quality control of the reads of NA12878", async (t) => {
  await using server = await startTestServer({ READOUT_PREPARE_MULTIQC: "1" });
  const { owner, services: { db, store, references } } = server;
  const { api } = owner;
  const { fastaPath } = await installChr20(references.folder("chr20"));
  const targets = { filename: "targets.bed", content: Deno.readFileSync(`${EXOME}/targets.bed`).toBase64() };
  const { workflowId } = await api.call("POST /workflows", {
    workflowName: "Exome",
    reference: "chr20",
    targets,
  });
  const { projectId } = await api.call("POST /projects", {
    name: "Run <b>1</b>",
    newWorkflowId: workflowId,
    newTechnologyId: 1,
  });
  for (const read of ["R1", "R2"]) await owner.upload(projectId, `${EXOME}/${NAME}_${read}.fastq.gz`);
  await owner.upload(projectId, "Outside.vcf", VCF);
  const [{ sampleId }, { sampleId: vcfId }] = await owner.settled(projectId);
  const html = async (call, input) => (await api.fetch(call, input)).text();
  const reports = async () =>
    (await api.call("GET /get_files", { projectId, collection: "m" })).files
      .filter(({ filename }) => filename.endsWith(".html"));

  await t.step("has nothing to show before the analysis", async () => {
    await assert.rejects(api.call("GET /examination_qc", { sampleId }), {
      status: 409,
      message: /not finished/,
    });
    await assert.rejects(html("GET /showqc", { projectId }), { status: 409, message: /analysed reads/ });
    assert.match(await html("GET /showprojectqc", { projectId }), /Not analysed/);
  });

  for (const id of [vcfId, sampleId]) {
    await api.call("POST /examination_validate", { sampleId: id, act: "BP" });
  }
  const [sample, vcfSample] = await owner.settled(projectId);
  const stored = async (kind) =>
    store.path((await db.selectFrom("files").select("key").where("kind", "=", kind).executeTakeFirst()).key);
  const bam = await stored("alignments");
  using dir = tempDir();
  await using byHand = new ToolRunner(dir.path, () => {});

  await t.step(
    "shows the figures of Picard run by hand on the stored BAM, under their wire names",
    async () => {
      const intervals = cells(Deno.readTextFileSync(`${EXOME}/targets.bed`))
        .map(([contig, start, end, name]) => `${contig}\t${Number(start) + 1}\t${end}\t+\t${name}\n`);
      dir.write(
        "t.interval_list",
        Deno.readTextFileSync(fastaPath.replace(/fa$/, "dict")) + intervals.join(""),
      );
      await Deno.symlink(bam, `${dir.path}/s.bam`);
      await byHand.run("Picard", [
        ...["picard", "CollectHsMetrics", "-I", "s.bam", "-R", fastaPath, "-O", "hs.txt"],
        ...["-BI", "t.interval_list", "-TI", "t.interval_list", "--PER_TARGET_COVERAGE", "targets.txt"],
      ]);
      const picard = record(...cells(Deno.readTextFileSync(`${dir.path}/hs.txt`)));
      const [header, ...rows] = cells(Deno.readTextFileSync(`${dir.path}/targets.txt`));
      const shown = await (await owner.raw("GET", `/ra/examination_qc?id_examination=${sampleId}`)).json();

      assert.equal(Object.keys(shown.qc_picard_hs[0]).length, 21);
      for (const [key, value] of Object.entries(shown.qc_picard_hs[0])) {
        assert.equal(value, picard[key] === "?" ? null : Number(picard[key]), key);
      }
      assert.deepEqual(shown.qc_picard_amp, []);
      assert.ok(shown.chart_bar_a.length >= 8);
      for (const { threshold, percent } of shown.chart_bar_a) {
        assert.ok(Math.abs(percent - 100 * picard[`pct_target_bases_${threshold}x`]) < 1e-6);
      }
      const same = ["length", "min_coverage", "mean_coverage", "max_coverage", "pct_0x", "read_count"];
      assert.deepEqual(
        shown.qc_picard_amp_target,
        rows.map((row) => record(header, row)).map((row) => ({
          name: row.name,
          chrom: row.chrom,
          c_start: Number(row.start),
          c_end: Number(row.end),
          gc: Number(row["%gc"]),
          ...Object.fromEntries(same.map((key) => [key, Number(row[key])])),
        })),
      );
      const { totals } = await api.call("GET /examination_qc_targets", { sampleId, pageSize: 1 });
      assert.equal(totals.length, Number(picard.target_territory));
      assert.ok(Math.abs(totals.meanCoverage - picard.mean_target_coverage) < 0.01);
    },
  );

  await t.step("lists and reports the ranges of samtools depth", async () => {
    const depth = ["samtools", ..."depth -a -s -J -Q 20 -q 13 -b".split(" "), `${EXOME}/targets.bed`, bam];
    const runs = [];
    for (
      const [, position] of cells(await byHand.run("", depth)).map((row) => row.map(Number)).filter((row) =>
        row[2] < 20
      )
    ) {
      if (runs.at(-1)?.[1] === position - 1) runs.at(-1)[1] = position;
      else runs.push([position, position]);
    }
    const { rows } = await api.call("GET /examination_qc_gaps", { sampleId, pageSize: 10_000 });
    assert.ok(runs.length > 0 && sample.hasGaps);
    assert.deepEqual(rows.map(({ firstBase, lastBase }) => [firstBase, lastBase]), runs);

    const page = await html("GET /showqc", {
      projectId,
      sampleId,
      filename: `${NAME}_undercovered.html`,
      col: "o",
    });
    const printed = new Set([...page.matchAll(/>chr20:(\d+-\d+)</g)].map(([, range]) => range));
    assert.deepEqual([...printed].sort(), runs.map((run) => run.join("-")).sort());
    const [{ gene, transcript, exon }] = rows[0].genes;
    assert.match(page, new RegExp(`<h2>${gene} .*?>${transcript}</td><td>${exon}</td>`));
  });

  await t.step("makes MultiQC reports unasked, lists them, and serves them in a sandbox", async () => {
    await until(async () => (await reports()).length === 2);
    const before = await reports();
    const answer = await api.fetch("GET /showqc", {
      projectId,
      filename: `${NAME}_multiqc_report.html`,
      col: "m",
    });
    assert.match(
      answer.headers.get("Content-Security-Policy"),
      /^sandbox allow-scripts; .*default-src 'none'/,
    );
    const report = await answer.text();
    assert.ok([`data-original-sn="${NAME}"`, "HSMetrics", "fastp"].every((part) => report.includes(part)));
    assert.ok(!(await html("GET /showqc", { projectId })).includes("<b>1</b>"));
    assert.deepEqual(await reports(), before, "nothing was made a second time");
    const { files } = await api.call("GET /get_files", { sampleId, collection: "m" });
    assert.ok(files.some(({ filename }) => filename === `${NAME}.fastp.json`));
  });

  await t.step("makes a report anew after a change, and says what to install when it cannot", async () => {
    const { key } = await db.selectFrom("files").select("key").where("kind", "=", "multiqc_report")
      .where("sampleId", "is", null).executeTakeFirst();
    await api.call("PUT /examination", { sampleId, sampleName: "Renamed" });
    const path = Deno.env.get("PATH");
    Deno.env.set("PATH", dir.path);
    await assert.rejects(html("GET /showqc", { projectId }), {
      status: 503,
      message: /apt-get install multiqc$/,
    })
      .finally(() => Deno.env.set("PATH", path));
    const [first, second] = await Promise.all([1, 2].map(() => html("GET /showqc", { projectId })));
    assert.ok(first === second && first.includes('data-original-sn="Renamed"') && !first.includes(NAME));
    assert.equal((await reports()).length, 2);
    assert.ok(!existsSync(store.path(key)));
  });

  await t.step("gives a sample from a VCF its import account, and no figures", async () => {
    const { reads, checks, hybridMetrics, account } = await api.call("GET /examination_qc", {
      sampleId: vcfId,
    });
    assert.deepEqual([reads, checks, hybridMetrics, vcfSample.hasGaps], [null, [], [], false]);
    assert.deepEqual([account.records, account.calls, account.setAside[0].count], [2, 1, 1]);
    for (const col of ["m", "o"]) {
      await assert.rejects(html("GET /showqc", { sampleId: vcfId, col }), {
        status: 409,
        message: /no reads/,
      });
    }
  });

  await t.step("judges a waiting sample again when thresholds change, and leaves a passed one", async () => {
    const change = async (thresholds) => {
      await api.call("PUT /workflows", { workflowId, thresholds });
      const [{ status, warnings }] = await owner.settled(projectId);
      const { checks } = await api.call("GET /examination_qc", { sampleId, targetLimit: 0 });
      return [
        status,
        warnings.length,
        checks.filter(({ passed }) => !passed).map(({ threshold }) => threshold),
      ];
    };
    assert.deepEqual(await change({ minFraction30x: null, minMeanDepth: 10 }), [STATUS.finished, 0, []]);
    assert.deepEqual(await change({ minMeanDepth: 500 }), [STATUS.finishedWithWarnings, 1, ["minMeanDepth"]]);
    await api.call("POST /examination_validate", { sampleId, act: "AP" });
    assert.deepEqual(await change({ minQ30Fraction: 1 }), [STATUS.passed, 1, [
      "minMeanDepth",
      "minQ30Fraction",
    ]]);
  });

  await t.step(
    "gives the same figures on the project's page, in its spreadsheet and in its report",
    async () => {
      const page = await html("GET /showprojectqc", { projectId });
      assert.ok(["2 of 4 failed", "No reads (VCF)", "Run &lt;b>1"].every((part) => page.includes(part)));

      const answer = await api.fetch("POST /showqc", { projectId });
      assert.match(answer.headers.get("Content-Disposition"), new RegExp(`"QC_${projectId}.xlsx"`));
      const [{ rows: [header, ...rows] }] = await readXlsx(await answer.bytes());
      const [reads, vcf] = rows.map((row) => record(header, row));
      assert.equal(reads["total reads"], sample.totalReads);
      assert.ok(Math.abs(reads["target bases ≥ 30× [%]"] - 100 * sample.fraction30x) < 1e-4);
      assert.equal(reads["mean depth: at least 500 [×]"], "failed");
      assert.deepEqual([vcf["total reads"], vcf["mean depth: at least 500 [×]"], vcf["total variants"]], [
        null,
        null,
        1,
      ]);

      const text = await pdfText(await api.fetch("POST /make_global_report", { projectId }));
      assert.match(
        text,
        /Renamed passed 18 206 [\d,]+× failed .* No reads \(VCF\) .* below the minimum of 500×/,
      );
    },
  );

  await t.step("is closed to guests and to other workspaces, and open to viewers", async () => {
    const [guest, viewer] = [await server.member(ROLE.guest), await server.member(ROLE.viewer)];
    const stranger = await server.stranger();
    const [ofSample, ofProject] = [`id_examination=${sampleId}`, `id_project=${projectId}`];
    for (
      const [method, path] of [
        ...["qc", "qc_targets", "qc_gaps"].map((call) => ["GET", `/ra/examination_${call}?${ofSample}`]),
        ["GET", `/ra/showqc?${ofSample}&col=o`],
        ["GET", `/ra/showqc?${ofProject}`],
        ["GET", `/ra/showqc?${ofProject}&filename=Renamed_undercovered.html`],
        ["POST", `/ra/showqc?${ofProject}`],
        ["GET", `/ra/showprojectqc?${ofProject}`],
      ]
    ) {
      await assertRefused(guest.raw(method, path), 403, path);
      await assertRefused(stranger.raw(method, path), 404, path);
      const answer = await viewer.raw(method, path);
      await answer.bytes();
      assert.equal(answer.status, 200, path);
    }
    await assertRefused(owner.raw("GET", `/ra/showqc?${ofSample}&filename=../notes.txt`), 400);
    await assertRefused(owner.raw("GET", `/ra/showqc?${ofProject}&filename=Other_multiqc_report.html`), 404);
  });
});

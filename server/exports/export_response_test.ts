import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { parse } from "csv-parse/sync";
import { EXPORT_COLUMNS, EXPORT_FORMATS } from "../../contract/export_columns.ts";
import { ROLE } from "../../contract/roles.ts";
import { readXlsx } from "../../tests/support/read_xlsx.ts";
import { startReviewLab, vcfText } from "../../tests/support/review_fixture.ts";
import { removeCalls } from "../call_sets/call_sets.ts";
import { exportResponse } from "./export_response.ts";

const CALL_FIELDS =
  ("variantId contig position ref alt genotype zygosity depth refDepth altDepth vaf quality " +
    "genotypeQuality abq splitReads filterCodes filterText").split(" ");

/** More than one batch of plain calls, and the forms that a VCF could lose. */
function vcfOfEveryForm(lab) {
  const line = (position, rest, alts = 1) => {
    const { ref } = lab.substitution("chrX", position);
    return `chrX\t${position}\t.\t${ref}\t${[..."ACGT".replace(ref, "")].slice(0, alts)}\t${rest}\n`;
  };
  return vcfText(lab.randomCalls(1, 1100)) +
    line(901, "9\tLowQual;other\t.\tGT:DP:AD:GQ:ABQ\t1/2:31:1,20,10:45:30.5,28", 2) +
    line(911, ".\t.\tSR\tGT\t1") +
    line(921, "3\tPASS\t.\tGT:AD\t./.:7,2") +
    line(931, "3\tPASS\t.\tGT:AF\t.|1:0.004") +
    line(941, "3\tPASS\t.\tXX\t5");
}

async function importVcf({ owner, projectId }, name, text) {
  await owner.upload(projectId, `${name}.vcf`, text);
  const { sampleId } = (await owner.settled(projectId)).at(-1);
  await owner.api.call("POST /examination_validate", { sampleId, act: "BP" });
  await owner.settled(projectId);
  await owner.api.call("POST /examination_validate", { sampleId, act: "AP" });
  return sampleId;
}

Deno.test("exports", async (t) => {
  await using lab = await startReviewLab();
  const { owner, services } = lab;
  const sampleId = await importVcf(lab, "S1", vcfOfEveryForm(lab));
  const download = (format, more = {}, user = owner) =>
    user.api.fetch("POST /export", { sampleId, format, ...more });
  const text = async (...request) => await (await download(...request)).text();
  const pages = async (query) => {
    const page = async (page) =>
      (await owner.api.call("POST /vars", { ...query, page, pageSize: 1000 })).variants;
    return [...await page(1), ...await page(2)];
  };
  const [{ variantId }] = await pages({ sampleId });
  await owner.api.call("POST /change_interpretation", {
    sampleId,
    variantId,
    classValueA: 5,
    comment: '=SUM(A1)\n"ř", ≥',
  });
  const rows = await pages({ sampleId });
  let copyId;

  await t.step("JSON Lines has the grid's rows, all of them unless a filter is given", async () => {
    const lines = (await text("jsonl")).trimEnd().split("\n").map((line) => JSON.parse(line));
    const { vars, total } =
      await (await owner.raw("POST", "/ra/vars", { id_examination: sampleId, perPage: 1000 })).json();
    assert.deepEqual([lines.length, lines.slice(0, 1000)], [total, vars]);
    assert.equal((await text("jsonl", { filter: { internalClasses: [5] } })).split("\n").length, 2);
    assert.equal(await text("jsonl", { tab: "p" }), "");
  });

  await t.step("XLSX and CSV have every column, with typed cells and absent figures empty", async () => {
    const response = await download("xlsx");
    assert.match(response.headers.get("Content-Disposition"), /filename="variants_S1.xlsx"/);
    const [{ rows: [header, ...cells] }] = await readXlsx(await response.bytes());
    assert.deepEqual(header, EXPORT_COLUMNS.map(({ label }) => label));
    for (const field of ["variantId", "position", "hgvsc", "vaf", "depth", "maxAf", "classA", "comment"]) {
      const at = EXPORT_COLUMNS.findIndex((column) => column.field === field);
      assert.deepEqual(cells.map((row) => row[at]), rows.map((row) => row[field]), field);
    }
    const csv = parse(await text("csv"), { columns: true });
    assert.equal(csv.length, rows.length);
    assert.deepEqual(csv.map(({ VAF }) => VAF), rows.map(({ vaf }) => String(vaf ?? "")));
    assert.equal(csv[0].Comment, `'${rows[0].comment}`);
  });

  await t.step("each user's columns are their own, in their order", async () => {
    const viewer = await lab.member(ROLE.viewer);
    const choose = (myExportColumns) => viewer.api.call("POST /vars_export", { myExportColumns });
    assert.equal((await choose(["pos", { key: "a_4" }])).message, "Export settings saved");
    await assert.rejects(choose(["nothing"]), { status: 400, message: /^my_var_cols/ });
    assert.deepEqual((await viewer.api.call("GET /vars_export", {})).myExportColumns, ["pos", "a_4"]);
    assert.deepEqual((await owner.api.call("GET /vars_export", {})).myExportColumns, []);
    assert.ok(
      (await text("tsv", {}, viewer)).startsWith(`Position\tGene\n${rows[0].position}\t${rows[0].gene}\n`),
    );
    await choose([]);
    assert.equal((await text("tsv", {}, viewer)).split("\n")[0].split("\t").length, EXPORT_COLUMNS.length);
  });

  await t.step(
    "a VCF is sorted, is read by bcftools without a warning, and imports to the same calls",
    async () => {
      const vcf = await text("vcf", { sortBy: "vaf", sortOrder: "descending" });
      const path = `${lab.dataDir}/export.vcf`;
      Deno.writeTextFileSync(path, vcf);
      const viewed = spawnSync("bcftools", ["view", "-Ob", "-o", `${path}.bcf`, path]);
      assert.deepEqual([viewed.status, String(viewed.stderr)], [0, ""]);
      // Only sorted records can be indexed.
      assert.equal(spawnSync("bcftools", ["index", `${path}.bcf`]).status, 0);
      copyId = await importVcf(lab, "copy", vcf);
      const essence = (list) =>
        list.map((row) => CALL_FIELDS.map((field) => row[field])).sort((a, b) => a[0] - b[0]);
      assert.deepEqual(essence(await pages({ sampleId: copyId })), essence(rows));
      await assert.rejects(download("vcf", { sampleIds: [sampleId, copyId] }), { status: 400 });
      assert.equal(parse(await text("csv", { sampleIds: [sampleId, copyId] })).length, 2 * rows.length + 1);
    },
  );

  await t.step("rows of several samples name their sample, whatever columns are chosen", async () => {
    const viewer = await lab.member(ROLE.viewer);
    await viewer.api.call("POST /vars_export", { myExportColumns: ["pos"] });
    assert.match(await text("tsv", { sampleIds: [sampleId, copyId] }, viewer), /^Sample\tPosition\n/);
  });

  await t.step("a refusal is an error and not a file; an export leaves an event", async () => {
    const events = () =>
      services.db.selectFrom("auditEvents").select("ids").where("action", "=", "variant.export_csv")
        .execute();
    const before = await events();
    const [guest, stranger] = [await lab.member(ROLE.guest), await lab.stranger()];
    await assert.rejects(download("csv", {}, guest), { status: 403 });
    for (const method of ["GET", "POST"]) {
      await assert.rejects(guest.api.call(`${method} /vars_export`, {}), { status: 403 });
    }
    await assert.rejects(download("csv", {}, stranger), { status: 404 });
    await assert.rejects(download("csv", { filter: 999 }), { status: 404 });
    await assert.rejects(download("pdf"), { status: 400, message: /^format/ });
    await text("csv");
    assert.deepEqual(await events(), [...before, { ids: { sampleIds: [sampleId] } }]);
  });

  await t.step("a failure half-way breaks the download in every format, compressed or not", async () => {
    const requests = EXPORT_FORMATS.flatMap((format) =>
      ["gzip", "identity"].map((encoding) => ({ format, encoding }))
    );
    const responses = [];
    for (const { format } of requests) {
      responses.push(await exportResponse(services, owner.actor, { sampleId: copyId, format }));
    }
    const { callSetId } = await services.db.selectFrom("samples").select("callSetId").where("id", "=", copyId)
      .executeTakeFirst();
    await removeCalls(services.db, callSetId);

    await using relay = Deno.serve(
      { hostname: "127.0.0.1", port: 0, onListen() {} },
      () => responses.shift(),
    );
    for (const { format, encoding } of requests) {
      const request = fetch(`http://127.0.0.1:${relay.addr.port}`, {
        headers: { "Accept-Encoding": encoding },
      });
      await assert.rejects(request.then((response) => response.bytes()), TypeError, `${format}, ${encoding}`);
    }
  });
});

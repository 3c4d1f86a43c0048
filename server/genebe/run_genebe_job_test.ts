import assert from "node:assert/strict";
import { ROLE } from "../../contract/roles.ts";
import { startAcmgLab } from "../../tests/support/acmg_lab.ts";
import { assertRefused } from "../../tests/support/assert_refused.ts";
import { dataTest, publicData } from "../../tests/support/public_data.ts";
import { until } from "../../tests/support/test_server.ts";
import { parseRetryAfter } from "./fetch_opinions.ts";

Deno.test("Retry-After is read as seconds or as a date", () => {
  const now = Date.parse("2030-01-01T00:00:00Z");
  const headers = ["7", "Tue, 01 Jan 2030 00:02:00 GMT", "Mon, 31 Dec 2029 00:00:00 GMT", "soon", null];
  assert.deepEqual(headers.map((header) => parseRetryAfter(header, now)), [7, 120, 0, undefined, undefined]);
});

dataTest("GeneBe, replayed on a loopback port", async (t) => {
  const real = JSON.parse(await Deno.readTextFile(publicData("annotation/genebe/variant_lpa.response.json")));
  const pathogenic = {
    acmg_classification: "Likely_pathogenic",
    acmg_criteria: "PM2,PP3_Strong",
    acmg_score: 6,
  };
  /** In reverse order, without an answer on the deletions, and with another class for the changes to T. */
  const replay = (variants) =>
    Response.json({
      ...real,
      variants: variants.filter(({ ref }) => ref.length === 1)
        .map((variant) => ({ ...real.variants[0], ...variant, ...variant.alt === "T" && pathogenic }))
        .reverse(),
    });
  await using lab = await startAcmgLab(replay);
  const { owner, genebe, gene, geneProjectId: projectId } = lab;
  const settings = () => owner.api.call("GET /acmg_settings", {});
  const idle = () => until(async () => (await settings()).genebePending === 0);
  const opinion = ({ sampleId, variantId }) =>
    owner.api.call("GET /acmg", { sampleId, variantId, genebe: true });
  const firstRow = async (sampleId) => (await lab.rows({ sampleId, sortBy: "position" }))[0];
  const genebeAccount = { email: "lab@example.org", key: "not-a-real-key" };

  const calls = ["65A>G", "72A>T", "101_104del"].map(gene.allele);
  const sampleId = await lab.addSample("S1", [...calls, {
    contig: "chrUn_x",
    position: 9,
    ref: "A",
    alt: "T",
  }], { projectId });
  const synthetic = await lab.addSample("Demo", lab.demoCalls(0));

  await t.step("nothing is sent until an owner opts in", async () => {
    assert.equal((await opinion(await firstRow(sampleId))).genebe.state, "off");
    await assertRefused(owner.raw("POST", "/ra/genebe", {}), 409);
    await assertRefused(
      (await lab.member(ROLE.analyst)).raw("PUT", "/ra/acmg_settings", { use_genebe: true }),
      403,
    );
    assert.deepEqual(genebe.requests, []);
  });

  await t.step(
    "switching it on sends the existing samples' alleles and nothing else, and no synthetic one",
    async () => {
      const saved = await owner.api.call("PUT /acmg_settings", { useGenebe: true, genebeAccount });
      await idle();
      assert.equal(genebe.requests.length, 1);
      const [{ url, authorization, variants }] = genebe.requests;
      assert.equal(url.pathname + url.search, "/v1/variants?genome=hg38");
      assert.equal(authorization, `Basic ${btoa("lab@example.org:not-a-real-key")}`);
      assert.deepEqual(variants[0], { chr: "1", pos: calls[0].position, ref: "A", alt: "G" });
      assert.equal(variants.length, 3);
      assert.equal((await opinion(await firstRow(synthetic))).genebe.state, "unsuitable");
      await assertRefused(owner.raw("POST", "/ra/genebe", { id_examination: synthetic }), 409);
      assert.doesNotMatch(JSON.stringify([saved, await settings()]), /lab@example|not-a-real/);
    },
  );

  await t.step("its class fills the grid, sorts it, and comes with its criteria", async () => {
    const rows = await lab.rows({ sampleId, sortBy: "genebeClass", sortOrder: "descending" });
    assert.deepEqual(rows.map(({ genebeClass }) => genebeClass), [4, 1, null, null]);
    const view = await opinion(rows[0]);
    assert.deepEqual([view.class, view.points, view.genebe.transcript], [4, 6, "NM_005577.4"]);
    assert.deepEqual(view.acmgData.map(({ acmgCode, points }) => [acmgCode, points]), [["PM2", 2], [
      "PP3",
      4,
    ]]);
    assert.match((await opinion(rows[2])).genebe.text, /gave no class/);
    assert.equal((await opinion(rows[3])).genebe.state, "unsuitable");
  });

  await t.step("after an analysis only new variants are sent, at most 1,000 at a time", async () => {
    genebe.requests.length = 0;
    const many = [...gene.bases].slice(300, 700).flatMap((ref, index) =>
      [..."ACGT".replace(ref, "")].map((alt) => ({ contig: "chr1", position: 301 + index, ref, alt }))
    );
    await lab.addSample("S2", [...calls, ...many], { projectId });
    await idle();
    assert.deepEqual(genebe.requests.map(({ variants }) => variants.length), [1000, 200]);
  });

  await t.step("at its limit it waits, says so, and asks again", async () => {
    const retry = Promise.withResolvers();
    genebe.answer = () => {
      genebe.answer = (variants) => retry.promise.then(() => replay(variants));
      return new Response("Too many", { status: 429, headers: { "Retry-After": "1" } });
    };
    const row = await firstRow(await lab.addSample("S3", [gene.allele("66C>A")], { projectId }));
    const waiting = await until(async () => {
      const { genebe } = await opinion(row);
      return genebe.text.includes("limit") && genebe;
    });
    assert.equal(waiting.state, "pending");
    retry.resolve();
    await idle();
    assert.equal((await opinion(row)).class, 1);
  });

  await t.step("a refusal fails the request and not the analysis, and it can be asked again", async () => {
    genebe.answer = () => new Response(`Bad key ${genebeAccount.key}`, { status: 401 });
    const row = await firstRow(await lab.addSample("S4", [gene.allele("68A>G")], { projectId }));
    await idle();
    const { state, text, canAsk } = (await opinion(row)).genebe;
    assert.deepEqual([state, canAsk, (await settings()).genebeProblem], ["failed", true, text]);
    assert.doesNotMatch(text, /not-a-real/);
    genebe.answer = replay;
    await owner.api.call("POST /genebe", { sampleId: row.sampleId });
    await idle();
    assert.equal((await opinion(row)).class, 1);
  });

  await t.step(
    "an answer that is not GeneBe's is tried again later, unless GeneBe is switched off first",
    async () => {
      genebe.answer = () => new Response("<html>A proxy</html>");
      const row = await firstRow(await lab.addSample("S5", [gene.allele("71G>C")], { projectId }));
      await until(async () => (await opinion(row)).genebe.text.includes("could not be read"));
      assert.equal((await owner.api.call("PUT /acmg_settings", { useGenebe: false })).genebePending, 0);
      assert.equal((await opinion(row)).genebe.state, "off");
    },
  );

  await t.step("another workspace sees none of these answers", async () => {
    const user = await lab.stranger();
    const theirs = await lab.addSample("S1", calls, {
      projectId: await lab.addGeneProject("Theirs", user),
      user,
    });
    assert.deepEqual((await lab.rows({ sampleId: theirs }, user)).map(({ genebeClass }) => genebeClass), [
      null,
      null,
      null,
    ]);
  });
});

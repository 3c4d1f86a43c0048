import assert from "node:assert/strict";
import { ROLE } from "../../contract/roles.ts";
import { readLines } from "../../genomics/formats/read_lines.ts";
import { startReviewLab } from "../../tests/support/review_fixture.ts";

Deno.test("genome browser tracks", async (t) => {
  await using lab = await startReviewLab();
  const calls = lab.demoCalls(0);
  const sampleId = await lab.addSample("S1", calls);
  const tracks = await lab.owner.api.call("GET /get_igv_id", { sampleId });
  const [splice] = await lab.rows({ sampleId });
  const here = `?chrom=${splice.contig}&start=${splice.position - 10.5}&end=${splice.position + 10.5}`;
  const records = async (address) =>
    (await (await lab.owner.raw("GET", address)).text()).split("\n").filter((line) => /^[^#]/.test(line))
      .map((line) => line.split("\t"));

  await t.step("a sample from a VCF has calls and no reads", async () => {
    assert.equal(tracks.igvBam, null);
    assert.equal((await records(tracks.igvVcf)).length, calls.length);
    assert.equal((await lab.owner.raw("GET", `/ra/get_bam/1/${sampleId}.bam`)).status, 404);
  });

  await t.step("a region has its call, its ClinVar record and its gene", async () => {
    assert.ok(
      (await records(tracks.igvVcf + here)).some(([, position]) => Number(position) === splice.position),
    );
    const known = (await records(tracks.igvClinvar + here)).filter(([, start]) =>
      Number(start) === splice.position - 1
    );
    assert.ok(known.some((record) => record[3] === `${splice.ref}>${splice.alt} Pathogenic`));
    assert.match((await records(tracks.igvGff3 + here))[0][8], /Name=MOCK1 /);
  });

  await t.step("the genes' coding stretches and phases are those of the reference's own file", async () => {
    const coding = (lines) =>
      lines.filter((line) => line[2] === "CDS").map((line) =>
        [0, 3, 4, 6, 7].map((column) => line[column]).join()
      ).sort();
    const source = [];
    for await (const { lines } of readLines(lab.panel.sources.genes)) {
      source.push(...lines.map((line) => line.split("\t")));
    }
    assert.deepEqual(coding(await records(tracks.igvGff3)), coding(source));
  });

  await t.step("the genome answers a Range request", async () => {
    const [[contig, , offset]] = await records(tracks.igvFai);
    const headers = { Authorization: lab.owner.token, Range: `bytes=${offset}-${Number(offset) + 19}` };
    const response = await fetch(lab.url + tracks.igvFasta, { headers });
    assert.equal(response.status, 206);
    assert.equal((await response.text()).toUpperCase(), lab.panel.genome.bases(contig, 1, 20));
  });

  await t.step("another workspace gets 404 under either id, and a guest 403", async () => {
    const [stranger, guest] = [await lab.stranger(), await lab.member(ROLE.guest)];
    for (const address of [tracks.igvVcf, tracks.igvFasta, tracks.bedPath]) {
      const asOwn = address.replace(/\/\d+\//, `/${stranger.actor.workspaceId}/`);
      const answers = await Promise.all([
        stranger.raw("GET", address),
        stranger.raw("GET", asOwn),
        guest.raw("GET", address),
      ]);
      assert.deepEqual(answers.map(({ status }) => status), [404, 404, 403]);
      await Promise.all(answers.map((answer) => answer.text()));
    }
  });
});

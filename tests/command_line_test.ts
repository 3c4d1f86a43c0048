import assert from "node:assert/strict";
import { gunzipSync } from "node:zlib";
import { STATUS } from "../contract/statuses.ts";
import { dataTest, publicData } from "./support/public_data.ts";
import { runCli } from "./support/run_cli.ts";
import { tempDir } from "./support/temp_dir.ts";
import { ADMIN, startTestServer } from "./support/test_server.ts";

const EXOME = publicData("reads/na12878-exome");
const CHR20 = publicData("reads/reference-chr20");

function sites(vcf) {
  return vcf.split("\n").filter((line) => line && !line.startsWith("#")).map((line) => line.split("\t"))
    .map(([, position, , ref, alt]) => `${position} ${ref}>${alt}`);
}

dataTest("the command line takes real reads from upload to export and report", async () => {
  using dir = tempDir();
  await using server = await startTestServer();
  const readout = async (...args) => {
    const environment = { XDG_CONFIG_HOME: dir.path, READOUT_PASSWORD: ADMIN.password };
    const { code, stdout, stderr } = await runCli(args, {
      ...environment,
      READOUT_URL: "",
      READOUT_TOKEN: "",
    });
    assert.equal(code, 0, stderr);
    return stdout;
  };

  const sources = ["--fasta", `${CHR20}/chr20.fa.gz`, "--genes", `${CHR20}/genes.mane.gff3.gz`];
  await readout("reference", "build", "--out", `${server.dataDir}/references/chr20`, ...sources);
  await readout("login", "--url", server.url, "--email", ADMIN.email);
  const workflow = ["--name", "Exome", "--type", "germline", "--reference", "chr20"];
  await readout("workflow", "add", ...workflow, "--targets", `${EXOME}/targets.bed`);
  assert.match(
    await readout("workflow", "list"),
    /Exome +germline +gens +capture +chr20 +targets\.bed +50 +20/,
  );
  const reads = [1, 2].map((read) => `${EXOME}/NA12878_exome_R${read}.fastq.gz`);
  assert.match(
    await readout("upload", "--project", "Run 1", "--run", "--wait", ...reads),
    /NA12878_exome +FINISHED/,
  );

  const [sample, ...others] = JSON.parse(await readout("samples", "--project", "Run 1", "--json"));
  assert.deepEqual([sample.sample_id, sample.total_reads, others], ["NA12878_exome", 2 * 9103, []]);
  assert.ok(sample.status >= STATUS.finished);

  const which = ["--project", "Run 1", "--sample", "NA12878_exome"];
  const exported = async (...args) =>
    (await readout("export", ...which, "--format", "jsonl", ...args))
      .split("\n").filter(Boolean).map(JSON.parse);
  const rows = await exported();
  assert.equal(rows.length, sample.varcount);
  const truth = sites(gunzipSync(Deno.readFileSync(`${EXOME}/truth.vcf.gz`)).toString());
  const called = sites(await readout("export", ...which, "--format", "vcf"));
  assert.deepEqual(called.toSorted(), rows.map(({ pos, ref, alt }) => `${pos} ${ref}>${alt}`).sort());
  // The truth has 26 variants within the padded targets.
  assert.ok(called.filter((site) => truth.includes(site)).length >= 24);

  const { api } = server.owner;
  const { savedFilters, defaultFilterId } = await api.call("GET /cufi", { workflowId: 1 });
  const { filterName } = savedFilters.find(({ filterId }) => filterId === defaultFilterId);
  const sampleId = sample.id_examination;
  const { total } = await api.call("POST /vars", { sampleId, filter: defaultFilterId });
  assert.equal((await exported("--filter", filterName)).length, total);
  assert.ok(total < rows.length);

  const start = (name, bytes) =>
    new TextDecoder().decode(Deno.readFileSync(`${dir.path}/${name}`).subarray(0, bytes));
  await readout("export", ...which, "--format", "xlsx", "-o", `${dir.path}/calls.xlsx`);
  assert.equal(start("calls.xlsx", 2), "PK");
  await api.call("POST /examination_validate", { sampleId, act: "AP" });
  await api.call("PATCH /sign_out_vars", { sampleId });
  await readout("report", ...which, "-o", `${dir.path}/report.pdf`);
  assert.equal(start("report.pdf", 5), "%PDF-");
});

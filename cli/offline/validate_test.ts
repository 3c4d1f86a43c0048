import assert from "node:assert/strict";
import { writeVcf } from "../../genomics/formats/vcf/vcf_fixture.ts";
import { runCli } from "../../tests/support/run_cli.ts";
import { tempDir } from "../../tests/support/temp_dir.ts";

const RECORD = "1 5 . A C 50 PASS . GT:DP:AD 0/1:33:31,1";

Deno.test("validate reports on every file, and exits with 1 if one is refused", async () => {
  using dir = tempDir();
  const files = [dir.write("bad.bed", "chr1 20 10\n"), writeVcf(dir, [RECORD]).path];
  const { code, stdout, stderr } = await runCli(["validate", ...files]);
  assert.equal(code, 1);
  assert.match(stdout, /bad\.bed: BED, refused\n.*a\.vcf: VCF, accepted\n[^]*Sample S1: 1 call/);
  assert.match(stderr, /bad\.bed, line 1: /);
});

Deno.test("validate --json prints the reports alone", async () => {
  using dir = tempDir();
  const { code, stdout } = await runCli(["validate", "--json", writeVcf(dir, [RECORD]).path]);
  const [{ format, ok, facts }] = JSON.parse(stdout);
  assert.deepEqual([code, format, ok, facts.records], [0, "vcf", true, 1]);
});

Deno.test("validate --calls prints one VCF's alleles, rounding halves up", async () => {
  using dir = tempDir();
  const { path } = writeVcf(dir, [RECORD]);
  const { code, stdout } = await runCli(["validate", "--calls", path]);
  assert.deepEqual([code, stdout.split("\n")[1]], [0, "1\t5\tA\tC\tS1\t0/1\t33\t31\t1\t0.0313\tPASS"]);
  assert.equal((await runCli(["validate", "--calls", path, path])).code, 2);
});

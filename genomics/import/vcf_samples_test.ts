import assert from "node:assert/strict";
import { tempDir } from "../../tests/support/temp_dir.ts";
import { writeVcf } from "../formats/vcf/vcf_fixture.ts";
import { vcfSamples } from "./vcf_samples.ts";

async function roles(samples: string[], ...meta: string[]): Promise<(string | undefined)[]> {
  using dir = tempDir();
  return (await vcfSamples(writeVcf(dir, [], { samples, meta }))).map(({ role }) => role);
}

Deno.test("takes tumour and normal from the header, never from the order of the columns", async () => {
  assert.deepEqual(await roles(["A", "B"], "##tumor_sample=B", "##normal_sample=A"), ["normal", "tumour"]);
  assert.deepEqual(await roles(["A", "B"], "##PEDIGREE=<Derived=A,Original=B>"), ["tumour", "normal"]);
  assert.deepEqual(await roles(["TUMOR", "NORMAL"]), ["tumour", "normal"]);
  assert.deepEqual(await roles(["NORMAL", "TUMOR"]), ["normal", "tumour"]);
  assert.deepEqual(await roles(["A", "B"]), [undefined, undefined]);
});

Deno.test("gives no role to a column that the header calls both", async () => {
  assert.deepEqual(await roles(["A"], "##tumor_sample=A", "##normal_sample=A"), [undefined]);
});

Deno.test("a file without a sample column holds one nameless sample", async () => {
  using dir = tempDir();
  assert.deepEqual(await vcfSamples(writeVcf(dir, [], { samples: [] })), [{}]);
});

import assert from "node:assert/strict";
import { gunzipSync } from "node:zlib";
import { dataTest, publicData } from "../../tests/support/public_data.ts";
import { tempDir } from "../../tests/support/temp_dir.ts";
import { inputFile } from "../formats/input_file.ts";
import { type TestCall, testReference } from "../pipeline/test_support.ts";
import { alignAndCall } from "./test_support.ts";

/** The N before this position only keeps the true coordinates, and would take seconds to index. */
const SKIPPED = 10_000_000;

function unpack(file: string): string {
  return gunzipSync(Deno.readFileSync(publicData(`reads/hcc1395/${file}.gz`))).toString();
}

dataTest("the somatic C>G of the HCC1395 cell line", async (t) => {
  using dir = tempDir();
  const bases = unpack("chr1.fa").replace(/^>.*|\n/g, "").slice(SKIPPED);
  const reference = await testReference(dir, new Map([["chr1", bases]]));
  const targets = inputFile(dir.write("targets.bed", "chr1\t5500\t24500\n"));
  const records = (sample: string, read: string): string[] =>
    unpack(`${sample}_${read}.fastq`).match(/(.*\n){4}/g)!;

  /** The call at chr1:10,019,468, and how many others pass at a fraction that no inherited variant has. */
  async function analyse(name: string, reads: (read: string) => string[]): Promise<[TestCall?, number?]> {
    const [r1, r2] = ["R1", "R2"].map((read) =>
      inputFile(dir.write(`${name}_${read}.fastq`, reads(read).join("")))
    );
    const lanes = [{ lane: "L001", r1, r2 }];
    const calls = await alignAndCall({ name, reference, targets, lanes, out: `${dir.path}/${name}` });
    const [allele, call] = calls.find(([{ position }]) => position === 10_019_468 - SKIPPED) ?? [];
    if (allele) assert.deepEqual([allele.ref, allele.alt], ["C", "G"]);
    return [call, calls.filter(([, { filter, vaf }]) => filter === "PASS" && vaf < 0.2).length];
  }

  await t.step("is in the tumour", async () => {
    const [call] = await analyse("tumour", (read) => records("tumour", read));
    assert.deepEqual([call?.filter, call?.genotype], ["PASS", "1/1"]);
  });

  await t.step("is not in the normal, where hardly any noise passes", async () => {
    const [call, noise] = await analyse("normal", (read) => records("normal", read));
    assert.equal(call, undefined);
    assert.ok(noise! <= 2, `${noise} calls`);
  });

  await t.step("is found when about a tenth of the reads are the tumour's", async () => {
    const [call] = await analyse("mixed", (read) => [
      ...records("normal", read),
      ...records("tumour", read).filter((_, index) => index % 13 === 0),
    ]);
    assert.equal(call?.filter, "PASS");
    assert.ok(call.vaf > 0.04 && call.vaf < 0.2, `${call.vaf}`);
  });
});

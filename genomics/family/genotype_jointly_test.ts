import assert from "node:assert/strict";
import { gunzipSync } from "node:zlib";
import { tempDir } from "../../tests/support/temp_dir.ts";
import { inputFile } from "../formats/input_file.ts";
import { vcfText } from "../formats/vcf/vcf_fixture.ts";
import { importAll, referenceOf, spell } from "../import/import_fixture.ts";
import { genotypeJointly, type JointMember } from "./genotype_jointly.ts";
import { readGenotypes } from "./read_genotypes.ts";

Deno.test("a lab's joint VCF", async (t) => {
  using dir = tempDir();
  const reference = await referenceOf(dir, { chr1: "GATTTTCAGCATGCAAGTCC" });
  const columns = ["son", "mother"];
  const vcf = inputFile(dir.write(
    "lab.vcf",
    vcfText([
      "1 10 . C A,G 50 PASS . GT:DP:AD 1/2:30:0,15,15 2/2:30:0,0,30",
      "1 5 . TT T 50 PASS . GT:DP:AD 0/1:30:15,15 0/0:0:0,0",
      "1 12 . T C,* 50 LowQual . GT:DP:AD 0/1:30:15,15,0 ./.:.:.",
      "X 600000 . A C 50 PASS . GT:DP:AD 1/1:30:0,30 0/0:30:30,0",
      "X 5000000 . A C 50 PASS . GT:DP:AD 1/1:15:0,15 1/1:30:0,30",
      "X 5000001 . A C 50 PASS . GT:DP:AD 0/1:16:8,8 0/0:30:30,0",
      "X 5000002 . A C 50 PASS . GT:DP:AD 0/0:15:15,0 0/1:30:15,15",
      "Y 5000000 . A C 50 PASS . GT:DP:AD 1/1:15:0,15 ./.:0:0,0",
      "MT 73 . A G 50 PASS . GT:DP:AD 1/1:99:0,99 1/1:99:0,99",
    ], { samples: columns }),
  ));
  const read = async (file = vcf): Promise<string[]> =>
    (await Array.fromAsync(readGenotypes({ vcf: file, reference, columns }))).flat()
      .map((each) =>
        [spell(each), ...each.genotypes.map(({ call, filtered }) => call + (filtered ? "!" : ""))].join(" ")
      );
  const autosomal = [
    "chr1:2 AT>A het unknown",
    "chr1:10 C>A het ref",
    "chr1:10 C>G het hom",
    "chr1:12 T>C het! unknown",
  ];

  await t.step("gives the alleles that an import gives, and takes no reads as not covered", async () => {
    const rows = await read();
    assert.deepEqual(rows.slice(0, 4), autosomal);
    const { calls } = await importAll(vcf, reference, "son");
    for (const call of calls) assert.ok(rows.some((row) => row.startsWith(spell(call))));
    await assert.rejects(
      readGenotypes({ vcf, reference, columns: ["aunt"] }).next(),
      /no sample column named aunt/,
    );
  });

  const members = columns.map((name): JointMember => ({
    name,
    column: name,
    vcf,
    sex: name === "son" ? "male" : "female",
  }));
  await t.step("gets each member's ploidy, and keeps a call that goes against it", async () => {
    const joint = await genotypeJointly({ reference, members, out: dir.path });
    assert.deepEqual(await read(joint.vcf), [
      ...autosomal,
      "X:600000 A>C hom ref",
      "X:5000000 A>C hemi hom",
      "X:5000001 A>C het ref",
      "X:5000002 A>C ref het",
      "Y:5000000 A>C hemi absent",
      "MT:73 A>G hemi hemi",
    ]);
    assert.match(gunzipSync(Deno.readFileSync(joint.vcf.path)).toString(), /\t5000002\t.*FT\t0:15:15,0/);
    assert.deepEqual(joint.warnings, []);
  });

  await t.step("is refused with one name twice", async () => {
    await assert.rejects(
      genotypeJointly({ reference, members: [members[0], members[0]], out: dir.path }),
      /name of its own/,
    );
  });
});

import assert from "node:assert/strict";
import { gunzipSync } from "node:zlib";
import { isSure } from "../../contract/family_genotypes.ts";
import { dataTest, publicData } from "../../tests/support/public_data.ts";
import { tempDir } from "../../tests/support/temp_dir.ts";
import { inputFile } from "../formats/input_file.ts";
import { readPed } from "../formats/read_ped.ts";
import { PedigreeChecker } from "../identity/check_pedigree.ts";
import { compareFingerprints } from "../identity/compare_fingerprints.ts";
import { FingerprintBuilder } from "../identity/fingerprint.ts";
import { referenceOf, spell } from "../import/import_fixture.ts";
import { candidatesAmong } from "./candidates.ts";
import { readGenotypes } from "./read_genotypes.ts";

const VCF = "vcf/ceph.grch38.vcf.gz";

function rowsOf(file: string): string[][] {
  return gunzipSync(Deno.readFileSync(publicData(file))).toString().trim().split("\n")
    .filter((line) => !line.startsWith("#")).map((line) => line.split("\t"));
}

/** The textbook filters on the file's own text, at biallelic SNVs where all three genotypes are good. */
function byHand(
  genesAt: (contig: string, position: number) => string[],
): { good: Set<string>; expected: string[] } {
  const good = new Set<string>();
  const expected: string[] = [];
  const hits = new Map<string, { father: string[]; mother: string[] }>();
  for (const [contig, position, , ref, alt, , filter, , , ...samples] of rowsOf(VCF)) {
    if (ref.length + alt.length !== 2 || filter !== ".") continue;
    const trio = samples.map((sample) => {
      const [gt, dp, ad, gq] = sample.split(":");
      const [reads, copies] = [Number(ad.split(",")[1]), ["0/0", "0/1", "1/1"].indexOf(gt)];
      const share = reads / Number(dp);
      const isBalanced = [reads < 2 || share < 0.03, share >= 0.2 && share <= 0.8, share > 0.8][copies];
      return Number(dp) >= 10 && Number(gq) >= 20 && isBalanced ? copies : "?";
    }).join("");
    if (trio.includes("?")) continue;
    const name = `${contig}:${position} ${ref}>${alt}`;
    good.add(name);
    if (trio === "100" || trio === "200") expected.push(`deNovo ${name}`, `dominant ${name}`);
    if (trio === "211") expected.push(`recessive ${name}`);
    for (const gene of trio === "110" || trio === "101" ? genesAt(contig, Number(position)) : []) {
      if (!hits.has(gene)) hits.set(gene, { father: [], mother: [] });
      hits.get(gene)![trio === "110" ? "father" : "mother"].push(name);
    }
  }
  for (const [gene, { father, mother }] of hits) {
    for (const a of father) {
      for (const b of mother) expected.push(`compound ${gene} ${[a, b].sort().join(" ")}`);
    }
  }
  return { good, expected };
}

dataTest("the CEPH trio's joint VCF", async (t) => {
  using dir = tempDir();
  const reference = await referenceOf(dir, { chr21: "ACGT" });
  const { members } = await readPed(inputFile(publicData("vcf/ceph.ped")));
  const columns = members.map(({ individual }) => individual);
  const alleles =
    (await Array.fromAsync(readGenotypes({ vcf: inputFile(publicData(VCF)), reference, columns }))).flat();
  const [child, father, mother] = columns;

  await t.step("gives the candidates of an independent calculation", () => {
    const spans = Map.groupBy(
      rowsOf("annotation/releases/genes/MANE.GRCh38.v0.95.summary.txt.gz").filter((row) =>
        row[9] === "MANE Select"
      )
        .flatMap(({ 3: gene, 10: contig, 11: from, 12: to }) => {
          const [start, end] = [Number(from), Number(to)];
          return Array.from(
            { length: (end >> 20) - (start >> 20) + 1 },
            (_, i) => ({ gene, start, end, bin: `chr${contig} ${(start >> 20) + i}` }),
          );
        }),
      ({ bin }) => bin,
    );
    const genesAt = (contig: string, position: number): string[] =>
      spans.get(`${contig} ${position >> 20}`)?.filter(({ start, end }) =>
        start <= position && position <= end
      ).map(({ gene }) => gene) ?? [];
    const { good, expected } = byHand(genesAt);
    const inGenes = alleles.filter((each) => good.has(spell(each)))
      .map((each) => ({ ...each, genes: genesAt(each.allele.contig, each.allele.position) }));
    const statuses = members.map((member) => ({ ...member, affected: member.individual === child }));
    const found = [...candidatesAmong(inGenes, { members: statuses, proband: child, assembly: "GRCh38" })]
      .filter(({ fit }) => fit === "fits")
      .map(({ mode, hit, pair }) =>
        pair
          ? `${mode} ${pair.gene} ${[hit, pair.partner].map(spell).sort().join(" ")}`
          : `${mode} ${spell(hit)}`
      );
    assert.deepEqual(found.sort(), expected.sort());
    assert.equal(new Set(found.map((line) => line.split(" ")[0])).size, 4);
  });

  function checked(order: number[]): ReturnType<PedigreeChecker["checks"]> {
    const checker = new PedigreeChecker(members);
    checker.add(
      alleles.map(({ allele, genotypes }) => ({ allele, genotypes: order.map((index) => genotypes[index]) })),
    );
    return checker.checks();
  }

  await t.step(
    "agrees with its pedigree, but not with child and father swapped, nor with one sample twice",
    () => {
      assert.deepEqual(checked([0, 1, 2]).map(({ verdict }) => verdict), Array(4).fill("agrees"));
      const [, strangers, couple, trio] = checked([1, 0, 2]);
      assert.deepEqual([strangers, couple, trio].map(({ verdict }) => verdict), Array(3).fill("conflicts"));
      assert.match(strangers.message, RegExp(`${child} and ${mother} do not look like parent and child`));
      assert.match(couple.message, RegExp(`${father} and ${mother} are more closely related`));
      assert.match(checked([0, 1, 0])[1].message, /look like one person/);
    },
  );

  await t.step("has three different people, each the same as a part of their own calls", () => {
    const print = (
      member: number,
      share: number,
      panel?: string,
    ): ReturnType<FingerprintBuilder["finish"]> => {
      const builder = new FingerprintBuilder();
      builder.add(
        alleles.filter(({ genotypes }, index) => index % share === 0 && isSure(genotypes[member]))
          .map(({ allele, genotypes }) => ({ allele, genotypes: [genotypes[member]] })),
      );
      return builder.finish({ assembly: "GRCh38", tumour: false, panel });
    };
    for (const panel of [undefined, "exome"]) {
      const prints = [0, 1, 2].map((member) => print(member, 1, panel));
      for (const [a, b] of [[0, 1], [0, 2], [1, 2]]) {
        assert.equal(compareFingerprints(prints[a], prints[b]).verdict, "different");
      }
      assert.equal(compareFingerprints(prints[0], print(0, 10)).verdict, "same");
    }
  });
});

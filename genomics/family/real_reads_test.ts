import assert from "node:assert/strict";
import { gunzipSync } from "node:zlib";
import { type FamilyAllele, isCarrier, isSure } from "../../contract/family_genotypes.ts";
import { dataTest, publicData } from "../../tests/support/public_data.ts";
import { tempDir } from "../../tests/support/temp_dir.ts";
import { inputFile } from "../formats/input_file.ts";
import { readPed } from "../formats/read_ped.ts";
import { PedigreeChecker } from "../identity/check_pedigree.ts";
import { testReference } from "../pipeline/test_support.ts";
import type { Reference } from "../reference/open_reference.ts";
import { alignAndCall } from "../somatic/test_support.ts";
import { genotypeJointly, type JointMember } from "./genotype_jointly.ts";
import { pairVerdict } from "./pair_verdict.ts";
import { readGenotypes } from "./read_genotypes.ts";
import { alignAndCallGermline, resultsIn } from "./test_support.ts";

/** Both sets lie just past this position, and what is before it would take seconds to index. */
const SKIPPED = 10_000_000;

function sliceOf(file: string): string {
  const bases = gunzipSync(Deno.readFileSync(publicData(file))).toString().replace(/^>.*|\n/g, "");
  return bases.slice(SKIPPED, SKIPPED + 40_000);
}

function readsOf(stem: string): ReturnType<typeof inputFile>[] {
  return ["R1", "R2"].map((read) => inputFile(publicData(`reads/${stem}_${read}.fastq.gz`)));
}

async function jointly(reference: Reference, members: JointMember[], out: string): Promise<FamilyAllele[]> {
  const { vcf } = await genotypeJointly({ reference, members, out });
  return (await Array.fromAsync(readGenotypes({ vcf, reference, columns: members.map(({ name }) => name) })))
    .flat();
}

dataTest(
  "the CEPH trio's reads give every member a genotype at every allele, by Mendel's rules",
  async () => {
    using dir = tempDir();
    const reference = await testReference(
      dir,
      new Map([["chr20", sliceOf("reads/reference-chr20/chr20.fa.gz")]]),
    );
    const targets = inputFile(dir.write("targets.bed", "chr20\t19652\t29052\n"));
    const { members } = await readPed(inputFile(publicData("reads/ceph-trio/trio.ped")));
    const samples = [];
    for (const { individual: name, sex } of members) {
      const reads = readsOf(`ceph-trio/${name}`);
      samples.push({
        sex,
        ...await alignAndCallGermline({ name, reference, targets, reads, out: `${dir.path}/${name}` }),
      });
    }
    const alleles = await jointly(reference, samples, dir.path);
    const genotypes = alleles.flatMap((each) => each.genotypes);
    assert.ok(genotypes.every(({ depth }) => depth !== undefined));
    assert.ok(genotypes.filter((each) => each.call === "ref" && isSure(each)).length >= 5);
    const checker = new PedigreeChecker(members);
    checker.add(alleles);
    const trio = checker.checks().at(-1)!;
    assert.deepEqual([trio.kind, trio.errors, trio.verdict, trio.sites >= 5], [
      "mendelian",
      0,
      "tooFewSites",
      true,
    ]);
  },
);

dataTest("of the HCC1395 tumour's calls, the C>G is somatic and the inherited ones are not", async () => {
  using dir = tempDir();
  // The donor has no variant in this stretch, so the reference is changed to give her some.
  const bases = [...sliceOf("reads/hcc1395/chr1.fa.gz")];
  const inherited = [16_000, 18_000, 20_000];
  for (const position of inherited) bases[position - 1] = bases[position - 1] === "A" ? "C" : "A";
  const reference = await testReference(dir, new Map([["chr1", bases.join("")]]));
  const targets = inputFile(dir.write("targets.bed", "chr1\t15500\t20500\n"));
  const [r1, r2] = readsOf("hcc1395/tumour");
  await alignAndCall({
    name: "T",
    reference,
    targets,
    lanes: [{ lane: "L001", r1, r2 }],
    out: `${dir.path}/T`,
  });
  const reads = readsOf("hcc1395/normal");
  const normal = await alignAndCallGermline({ name: "N", reference, targets, reads, out: `${dir.path}/N` });
  const members = [{ ...resultsIn(`${dir.path}/T`, "T"), sex: null, tumour: true }, { ...normal, sex: null }];
  const calls = (await jointly(reference, members, dir.path)).filter(({ genotypes: [own] }) =>
    isCarrier(own)
  );
  const { somatic, germline } = Object.groupBy(
    calls.filter(({ genotypes: [own] }) => !own.filtered),
    ({ genotypes }) => pairVerdict(genotypes[0], genotypes[1]),
  );
  assert.deepEqual(somatic?.map(({ allele }) => allele), [{
    contig: "chr1",
    position: 19_468,
    ref: "C",
    alt: "G",
  }]);
  assert.deepEqual(germline?.map(({ allele }) => allele.position), inherited);
});

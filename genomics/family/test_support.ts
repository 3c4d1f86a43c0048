import type { GenotypeCall, MemberGenotype, PedigreeMember } from "../../contract/family_genotypes.ts";
import { type InputFile, inputFile } from "../formats/input_file.ts";
import { callVariants } from "../pipeline/calling/call_variants.ts";
import { BAM, FASTA, VCF } from "../pipeline/layout.ts";
import { planRegions } from "../pipeline/plan_regions.ts";
import { alignInto } from "../pipeline/test_support.ts";
import type { Reference } from "../reference/open_reference.ts";
import type { JointMember } from "./genotype_jointly.ts";

export const TRIO: PedigreeMember[] = [
  { individual: "child", father: "father", mother: "mother", sex: "male", affected: true },
  { individual: "father", father: null, mother: null, sex: "male", affected: false },
  { individual: "mother", father: null, mother: null, sex: "female", affected: false },
];

/** Genotypes as words: `het` is sure, `het?` rests on four reads, and `unknown` on none. */
export function genotypesOf(words: string): MemberGenotype[] {
  return words.split(" ").map((word) => {
    const call = word.replace("?", "") as GenotypeCall;
    const depth = call === "unknown" ? 0 : word.endsWith("?") ? 4 : 40;
    return { call, depth, altDepth: call === "ref" ? 0 : call === "het" ? depth / 2 : depth };
  });
}

/** The germline calls and BAM of `analyseSample`, without the quality control that takes most of its time. */
export async function alignAndCallGermline(
  { name, reference, targets, reads, out }: {
    name: string;
    reference: Reference;
    targets: InputFile;
    reads: InputFile[];
    out: string;
  },
): Promise<Omit<JointMember, "sex">> {
  await using runner = await alignInto(out, reference, reads, { name });
  for (const suffix of ["", ".fai"]) {
    await Deno.symlink(reference.fastaPath + suffix, `${out}/${FASTA}${suffix}`);
  }
  const { calling: regions } = await planRegions(targets, reference.manifest.contigs, 50);
  await callVariants(runner, { sample: name, reference, regions, assay: "capture", threads: 1 });
  return resultsIn(out, name);
}

export function resultsIn(out: string, name: string): Omit<JointMember, "sex"> {
  return {
    name,
    vcf: inputFile(`${out}/${VCF}`),
    bam: { path: `${out}/${BAM}`, index: `${out}/${BAM}.bai` },
  };
}

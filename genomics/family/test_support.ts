import type { GenotypeCall, MemberGenotype, PedigreeMember } from "../../contract/family_genotypes.ts";
import { checkLane } from "../formats/fastq/check_fastq.ts";
import { type InputFile, inputFile } from "../formats/input_file.ts";
import { alignReads } from "../pipeline/align_reads.ts";
import { callVariants } from "../pipeline/calling/call_variants.ts";
import { BAM, FASTA, QC_DIR, VCF } from "../pipeline/layout.ts";
import { planRegions } from "../pipeline/plan_regions.ts";
import { ToolRunner } from "../pipeline/tool_runner.ts";
import { ensureAlignerIndex } from "../reference/aligner_index.ts";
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
  { name, reference, targets, reads: [r1, r2], out }: {
    name: string;
    reference: Reference;
    targets: InputFile;
    reads: InputFile[];
    out: string;
  },
): Promise<Omit<JointMember, "sex">> {
  await Deno.mkdir(`${out}/${QC_DIR}`, { recursive: true });
  for (const suffix of ["", ".fai"]) {
    await Deno.symlink(reference.fastaPath + suffix, `${out}/${FASTA}${suffix}`);
  }
  await using runner = new ToolRunner(out, () => {});
  const lane = { lane: "L001", r1, r2 };
  const lanes = [{ ...lane, facts: await checkLane(lane) }];
  await alignReads(runner, {
    name,
    lanes,
    index: await ensureAlignerIndex(reference),
    markDuplicates: true,
    threads: 1,
  });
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

import { inputFile } from "../formats/input_file.ts";
import { readTargets, type Target } from "../formats/read_targets.ts";
import { type Stage, ToolRunner } from "./tool_runner.ts";

export interface Score {
  found: number;
  /** As `contig:position:ref:alt:copies`. A wrong zygosity is both false and missed. */
  falseCalls: string[];
  missed: string[];
  f1: number;
}

export interface ScoreOptions {
  calls: string;
  truth: string;
  fasta: string;
  /** A variant counts if its position lies in each of these BED files, after padding. */
  within: { bed: string; padding?: number }[];
}

/** Compares passing calls with a truth set, by allele and zygosity, after `bcftools norm` on both. */
export async function scoreCalls(options: ScoreOptions): Promise<{ snv: Score; indel: Score }> {
  const regions = await Promise.all(
    options.within.map(async ({ bed, padding = 0 }) =>
      (await readTargets(inputFile(bed))).map((t) => ({
        ...t,
        start: t.start - padding,
        end: t.end + padding,
      }))
    ),
  );
  const [calls, truth] = await Promise.all(
    [options.calls, options.truth].map((vcf) => readVariants(vcf, options.fasta, regions)),
  );
  return { snv: compare(calls.snv, truth.snv), indel: compare(calls.indel, truth.indel) };
}

async function readVariants(
  vcf: string,
  fasta: string,
  regions: Target[][],
): Promise<Record<"snv" | "indel", Set<string>>> {
  await using runner = new ToolRunner(".", () => {});
  const stages: Stage[] = [
    ["bcftools", "view", "--apply-filters", "PASS,.", vcf],
    ["bcftools", "norm", "--multiallelics", "-any", "--fasta-ref", fasta],
    ["bcftools", "query", "--format", "%CHROM %POS %REF %ALT [%GT]\\n"],
  ];
  const variants = { snv: new Set<string>(), indel: new Set<string>() };
  for (const line of (await runner.run("Scoring", ...stages)).split("\n").filter(Boolean)) {
    const [contig, at, ref, alt, genotype] = line.split(" ");
    const position = Number(at);
    const copies = genotype.split(/[/|]/).filter((allele) => allele === "1").length;
    const inside = regions.every((targets) =>
      targets.some((target) => target.contig === contig && position > target.start && position <= target.end)
    );
    if (copies === 0 || !inside) continue;
    if (ref.length !== alt.length) variants.indel.add([contig, position, ref, alt, copies].join(":"));
    for (let i = 0; ref.length === alt.length && i < ref.length; i++) {
      if (ref[i] !== alt[i]) variants.snv.add([contig, position + i, ref[i], alt[i], copies].join(":"));
    }
  }
  return variants;
}

function compare(calls: Set<string>, truth: Set<string>): Score {
  const found = calls.intersection(truth).size;
  const f1 = 2 * found / (calls.size + truth.size);
  return { found, falseCalls: [...calls.difference(truth)], missed: [...truth.difference(calls)], f1 };
}

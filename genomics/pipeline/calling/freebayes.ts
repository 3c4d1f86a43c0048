import type { Assay } from "../../../contract/workflows.ts";
import type { Genome } from "../../genome/genome.ts";
import { MIN_ALT_FRACTION, MIN_ALT_READS, MIN_BASE_QUALITY, MIN_MAPPING_QUALITY } from "../cut_offs.ts";
import { BAM, FASTA } from "../layout.ts";
import type { Stage } from "../tool_runner.ts";
import type { Genotype } from "./call.ts";
import { type Candidate, type Edit, isSnv, toCandidate } from "./candidate.ts";

/** An SNV or indel that freebayes considered, with its verdict. */
export interface Proposal extends Genotype {
  candidate: Candidate;
}

export function freebayesCommand(regionsFile: string, assay: Assay): Stage {
  const options = {
    "--fasta-reference": FASTA,
    "--targets": regionsFile,
    "--min-mapping-quality": MIN_MAPPING_QUALITY,
    "--min-base-quality": MIN_BASE_QUALITY,
    "--min-alternate-count": MIN_ALT_READS,
    "--min-alternate-fraction": MIN_ALT_FRACTION,
    "--use-best-n-alleles": 4,
  };
  // By chance a true heterozygote often has a quarter of the reads; the LowFraction filter judges that instead.
  const priors = ["--allele-balance-priors-off"];
  // All reads of an amplicon show a variant at one place and on one strand, which these priors hold against it.
  if (assay === "amplicon") priors.push("--binomial-obs-priors-off");
  return ["freebayes", ...Object.entries(options).flat().map(String), "--genotype-qualities", ...priors, BAM];
}

/** Splits a record's haplotypes into single SNVs and indels. One that both haplotypes carry is homozygous. */
export function splitRecord(line: string, genome: Genome): Proposal[] {
  const [contig, at, , ref, alts, qual, , info, format, sample] = line.split("\t");
  const value = (key: string): string => sample.split(":")[format.split(":").indexOf(key)] ?? ".";
  const cigars = /(?:^|;)CIGAR=([^;]+)/.exec(info)![1].split(",");
  const genotype = value("GT").split("/").map(Number);
  const genotypeQuality = Number(value("GQ"));

  const found = new Map<string, { candidate: Candidate; sides: Set<0 | 1> }>();
  for (const [index, alt] of alts.split(",").entries()) {
    for (const edit of editsOf(Number(at), ref, alt, cigars[index])) {
      const candidate = toCandidate(contig, edit, genome);
      const entry = found.get(candidate.key) ?? { candidate, sides: new Set() };
      found.set(candidate.key, entry);
      for (const side of [0, 1] as const) if (genotype[side] === index + 1) entry.sides.add(side);
    }
  }
  const heterozygous = [...found.values()].filter(({ candidate, sides }) =>
    isSnv(candidate) && sides.size === 1
  );
  const set = Math.min(...heterozygous.map(({ candidate }) => candidate.allele.position));
  return [...found.values()].map(({ candidate, sides }) => ({
    candidate,
    copies: sides.size as 0 | 1 | 2,
    // QUAL is the record's, and speaks only for the alleles in its genotype.
    quality: sides.size > 0 ? Number(qual) || 0 : 0,
    genotypeQuality: Number.isFinite(genotypeQuality) ? genotypeQuality : undefined,
    phase: sides.size === 1 && heterozygous.length > 1 ? { set, side: [...sides][0] } : undefined,
  }));
}

function editsOf(position: number, ref: string, alt: string, cigar: string): Edit[] {
  const edits: Edit[] = [];
  let inRef = 0, inAlt = 0;
  for (const [, digits, operation] of cigar.matchAll(/(\d+)([MXID])/g)) {
    const length = Number(digits);
    const start = position + inRef;
    if (operation === "I") edits.push({ start, end: start, bases: alt.slice(inAlt, inAlt + length) });
    else if (operation === "D") edits.push({ start, end: start + length, bases: "" });
    else {
      for (let i = 0; i < length; i++) {
        const base = alt[inAlt + i];
        if (base && ref[inRef + i] && base !== ref[inRef + i]) {
          edits.push({ start: start + i, end: start + i + 1, bases: base });
        }
      }
    }
    if (operation !== "I") inRef += length;
    if (operation !== "D") inAlt += length;
  }
  return edits.filter((edit) => /^[ACGT]*$/.test(edit.bases) && (edit.bases !== "" || edit.end > edit.start));
}

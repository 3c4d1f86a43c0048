import { contigKey } from "../../contract/contigs.ts";
import type { Vcf } from "../formats/vcf/read_vcf.ts";
import type { Genome } from "../genome/genome.ts";
import { normalise } from "../genome/normalise.ts";
import type { BuildCheck } from "./build_check.ts";

/** How far from sorted one contig's records are, once their alleles are left-aligned. */
export interface ContigSurvey {
  /** The reference's spelling, else the first that the file uses. */
  name: string;
  lastLine: number;
  /** The most that an allele lands to the left of a position already read. Infinite if the contig is interrupted. */
  lag: number;
}

/**
 * A first pass over the records: it feeds the build check, and learns how long each call must be held back to be
 * sure that no later line gives the same allele. The result is keyed by every spelling that the file uses.
 */
export async function surveyVcf(
  vcf: Vcf,
  genome: Genome,
  build: BuildCheck,
): Promise<Map<string, ContigSurvey>> {
  const bySpelling = new Map<string, ContigSurvey>();
  const byName = new Map<string, ContigSurvey>();
  let current: ContigSurvey | undefined;
  let furthest = 0;

  function contigOf(written: string): ContigSurvey {
    const known = genome.contigName(written);
    const key = known ?? contigKey(written);
    const contig = byName.get(key) ?? { name: known ?? written, lastLine: 0, lag: 0 };
    byName.set(key, contig);
    bySpelling.set(written, contig);
    return contig;
  }

  for await (const records of vcf.records) {
    for (const record of records) {
      build.observe(record);
      const contig = bySpelling.get(record.contig) ?? contigOf(record.contig);
      if (contig !== current) {
        if (contig.lastLine > 0) contig.lag = Infinity;
        current = contig;
        furthest = 0;
      }
      const { position, ref } = record;
      contig.lastLine = record.line;
      furthest = Math.max(furthest, position);
      for (const alt of record.alts) {
        const isSnv = ref.length + alt.length === 2;
        const aligned = isSnv
          ? position
          : normalise({ contig: contig.name, position, ref, alt }, genome).position;
        contig.lag = Math.max(contig.lag, furthest - Math.min(aligned, position));
      }
    }
  }
  return bySpelling;
}

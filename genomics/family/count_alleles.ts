import type { Allele } from "../../contract/effects.ts";
import type { Genome } from "../genome/genome.ts";
import type { AlignedRead } from "../pipeline/calling/aligned_read.ts";
import type { Support } from "../pipeline/calling/call.ts";
import { cluster, NEIGHBOURHOOD } from "../pipeline/calling/call_window.ts";
import { type Candidate, isSnv, toCandidate } from "../pipeline/calling/candidate.ts";
import { countLocus } from "../pipeline/calling/count_locus.ts";
import { countSnv } from "../pipeline/calling/count_snv.ts";
import { genotypeLocus } from "../pipeline/calling/genotype_locus.ts";
import { buildLocus } from "../pipeline/calling/locus.ts";
import { withAllele } from "./with_allele.ts";

/** Nothing for an allele that does not lie on the genome. */
export function candidateOf({ contig, position, ref, alt }: Allele, genome: Genome): Candidate | undefined {
  const end = position + ref.length;
  if (!/^[ACGT]+$/.test(ref + alt) || genome.bases(contig, position, end - 1) !== ref) return undefined;
  const anchor = ref[0] === alt[0] ? 1 : 0;
  return toCandidate(contig, { start: position + anchor, end, bases: alt.slice(anchor) }, genome);
}

/**
 * One person's reads for and against each of `wanted`. `own` are their calls nearby. As in calling, reads near an
 * indel are aligned again to each haplotype.
 */
export function countAlleles(
  { wanted, own, reads }: { wanted: Candidate[]; own: Candidate[]; reads: AlignedRead[] },
  genome: Genome,
): Map<Candidate, Support> {
  const counts = new Map<Candidate, Support>();
  const [snvs, indels] = [true, false].map((kind) =>
    [...own, ...wanted].filter((each) => isSnv(each) === kind)
  );
  for (const { start, end, members } of cluster(indels)) {
    const near = snvs.filter(({ reach }) =>
      reach >= start - NEIGHBOURHOOD / 2 && reach <= end + NEIGHBOURHOOD / 2
    );
    const candidates = [...members, ...near];
    const asked = candidates.filter((candidate) => !own.includes(candidate));
    if (asked.length === 0) continue;
    const locus = buildLocus(candidates, reads, genome);
    const { pair } = genotypeLocus(locus, []);
    for (const candidate of asked) {
      const whole = withAllele(locus, candidate, { called: pair, neighbours: candidates });
      const called = pair.filter((haplotype) => whole.haplotypes.includes(haplotype));
      counts.set(candidate, countLocus(whole, candidate, called));
    }
  }
  for (const snv of wanted) if (!counts.has(snv)) counts.set(snv, countSnv(snv.allele, reads));
  return counts;
}

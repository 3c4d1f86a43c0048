import type { PolyTRow } from "../../contract/api/poly_t.ts";
import type { CnvAssessment } from "../../contract/cnv.ts";
import { hasShortAllele } from "../../contract/short_poly_t.ts";

export function copyNumberWarnings({ assessed, pending, reason, warnings }: CnvAssessment): string[] {
  const state = pending
    ? [
      "The copy-number analysis is still running. If you sign out now, the report " +
      (assessed ? "rests on its earlier result." : "says that copy number was not assessed."),
    ]
    : assessed
    ? []
    : [`Copy number was not assessed, and the report says so. ${reason}`];
  return [...state, ...warnings.map((warning) => `Copy number: ${warning}`)];
}

export function polyTWarnings(row: PolyTRow | null): string[] {
  if (!row) return [];
  const { polyT, readyForReport, lostGenotype, doubts, reason } = row;
  return [
    lostGenotype !== null &&
    `PolyT ${lostGenotype} was ticked, but the latest analysis gives ${
      polyT ?? "no genotype"
    }. The report leaves PolyT out.`,
    polyT === null && `PolyT has no genotype. ${reason}`,
    !readyForReport && hasShortAllele(row) &&
    `PolyT ${polyT} has an allele of 5T or shorter, but is not ticked for the report.`,
    readyForReport && row.prediction !== 1 && [`PolyT ${polyT} has LOW confidence.`, ...doubts].join(" "),
  ].filter((warning) => warning !== false);
}

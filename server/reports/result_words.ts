import { MSI_VERDICTS } from "../../contract/biomarkers.ts";
import { contigKey } from "../../contract/contigs.ts";
import { counted, type Format } from "../../contract/format.ts";
import { shortTier } from "../../contract/tiers.ts";
import { CFTR_POLY_T } from "../../contract/workflows.ts";
import type { ReportContent } from "./report_content.ts";
import { type Classes, classesDisagree, failsFilters, verdict } from "./variant_words.ts";

const LIST = new Intl.ListFormat("en-GB");
const NOT_RULED_OUT = "This does not rule out a variant that the method cannot detect.";

export function headline({ variants, cnvs, polyT }: ReportContent): string {
  const reported = [
    ...variants.length > 0 ? [counted(variants.length, "variant")] : [],
    ...cnvs.length > 0 ? [counted(cnvs.length, "CNV")] : [],
    ...polyT ? ["PolyT genotype"] : [],
  ];
  return reported.length > 0 ? `${LIST.format(reported)} reported` : "No variants reported";
}

export function tally({ variants, cnvs, polyT }: ReportContent): string {
  const findings: Classes[] = [...variants, ...cnvs];
  if (findings.length === 0) {
    const opening = polyT ? "No other variant is reported." : "The sample was signed out without variants.";
    return `${opening} ${NOT_RULED_OUT}`;
  }
  const groups = Map.groupBy(findings, groupWords);
  const counts = [...groups].map(([words, { length }]) => `${length} ${words}`);
  return `${counts.join(", ")}.`;
}

function groupWords(finding: Classes): string {
  if (finding.tier) return `in tier ${shortTier(finding.tier)}`;
  if (classesDisagree(finding)) return "on which the reviewers differ";
  return verdict(finding).toLowerCase().replace(/^uncertain/, "of uncertain");
}

export function biomarkerWords({ biomarkers }: ReportContent, format: Format): string[] {
  if (!biomarkers) return [];
  const { msi, tmb: { perMegabase } } = biomarkers;
  return [
    `MSI: ${msi.status === "scored" ? MSI_VERDICTS[msi.verdict] : "no result"}.`,
    `TMB: ${perMegabase === undefined ? "no result" : `${format.decimal(perMegabase)} per Mb`}.`,
  ];
}

/** A workflow may name any place, so the gene is given only where the tract is known to be CFTR's. */
export function tractName({ analysis: { reference, metrics } }: ReportContent): string {
  const place = metrics?.polyT?.place ?? "";
  const [, contig = "", start, end] = /^(.+):(\d+)-(\d+)$/.exec(place) ?? [];
  const isCftr = reference.assembly === CFTR_POLY_T.assembly &&
    contigKey(contig) === contigKey(CFTR_POLY_T.contig) &&
    Number(start) <= CFTR_POLY_T.end && Number(end) >= CFTR_POLY_T.start;
  return isCftr ? "CFTR c.1210-12" : place;
}

/** What weakens the result belongs beside it, not only on a later page. */
export function weaknesses(
  { variants, copyNumber, filter, examined, analysis: { metrics, warnings } }: ReportContent,
): string[] {
  const failing = variants.flatMap((variant, index) => failsFilters(variant) ? `#${index + 1}` : []);
  const hotspots = metrics?.hotspots?.underCovered.length ?? 0;
  return [
    failing.length > 0 && `The caller's filters were not passed by ${failing.join(", ")}.`,
    filter !== null && filter.untargeted.length > 0 &&
    `The workflow does not target ${filter.untargeted.length} of the filter's ${
      counted(filter.genes.length, "gene")
    }.`,
    !!examined?.partlyCount && "Some genes are targeted only in part.",
    !metrics
      ? "Coverage was not assessed."
      : metrics.gaps.count > 0 && "Some target regions are under-covered.",
    hotspots > 0 && `${counted(hotspots, "hotspot")} ${hotspots === 1 ? "is" : "are"} under-covered.`,
    !copyNumber.assessed
      ? `Copy number was not assessed${copyNumber.source === "vcf" ? " by Readout" : ""}.`
      : copyNumber.unassessedCount > 0 && "Copy number was not assessed on some targets.",
    copyNumber.warnings.length > 0 &&
    `See ${counted(copyNumber.warnings.length, "warning")} under Copy-number assessment.`,
    metrics?.polyT?.status === "no_result" && "PolyT could not be genotyped.",
    warnings.length > 0 && `See ${counted(warnings.length, "warning")} under Quality control.`,
  ].filter((sentence) => sentence !== false);
}

import { counted, type Format } from "../../contract/format.ts";
import { localiseWarning } from "../../contract/localise_warning.ts";
import { printVaf } from "../../contract/print_vaf.ts";
import type { Fact } from "./pdf/facts.ts";
import { isSomatic, type ReportContent } from "./report_content.ts";

/** How each kind of finding was looked for in this sample, or why it was not. */
export function scopeFacts(content: ReportContent, format: Format): Fact[] {
  const polyT = polyTWords(content);
  const others = isSomatic(content)
    ? content.comparedWith.map(() => "The matched normal")
    : content.comparedWith;
  const notes = content.comparisonNotes.map((note) => `• ${localiseWarning(note, format)}`);
  return [
    ["Small variants", callingWords(content, format)],
    ...others.length > 0 ? [["Compared with", [others.join(", "), ...notes].join("\n")] satisfies Fact] : [],
    ["Copy number", copyNumberWords(content, format)],
    ...polyT ? [["PolyT", polyT] satisfies Fact] : [],
  ];
}

export function limitWords(content: ReportContent): string {
  const { copyNumber: { assessed }, cnvs, analysis: { metrics } } = content;
  const somatic = isSomatic(content);
  return sentences(
    "This report covers substitutions and short insertions and deletions" +
      (assessed ? ", and losses and gains of whole targets." : "."),
    `It does not assess ${
      assessed ? "" : cnvs.length > 0 ? "other copy-number changes, " : "copy-number changes, "
    }rearrangements or repeat expansions.`,
    somatic && !content.biomarkers && "MSI and TMB were not assessed.",
    assessed &&
      "Read depth can miss a CNV that is mosaic, takes part of a target, or is shared by the samples compared, " +
        "and a reported one needs confirming by another method.",
    metrics && somatic &&
      (content.comparedWith.length > 0
        ? "Variants were called in the tumour alone, and then looked up in the matched normal."
        : "Variants were called without a matched normal, so one may be germline."),
    metrics && somatic &&
      `The tumour content was not measured, and a low one hides variants${assessed ? " and CNVs" : ""}.`,
    metrics && !somatic && "A mosaic variant may be missed.",
    "Classes reflect the evidence on the day of signing.",
  );
}

function callingWords(content: ReportContent, format: Format): string {
  const { metrics } = content.analysis;
  if (!metrics) return "As in the uploaded VCF.";
  if (metrics.settings.type !== "somatic") return "Germline calling from the aligned reads.";
  const { settings: { minVaf }, noise } = metrics;
  return sentences(
    "Tumour-only calling against the sample's own error rates.",
    minVaf !== undefined && `Calls pass from a VAF of ${printVaf(minVaf, format)}.`,
    noise &&
      `At the median depth, a typical substitution is found 19 times in 20 at a VAF of ${
        printVaf(noise.detectionLimit, format)
      }.`,
  );
}

function copyNumberWords({ copyNumber, analysis }: ReportContent, format: Format): string {
  const { assessed, pending, reason, referenceSampleIds, correlation, referenceVersion } = copyNumber;
  if (!assessed) {
    return `Not assessed. ${
      pending ? "The analysis had not finished when the sample was signed out." : reason
    }`;
  }
  return sentences(
    `Read depth per target against ${counted(referenceSampleIds.length, "other sample")} of the project` +
      (correlation === null ? "." : ` (correlation ${format.decimal(correlation, 3)}).`),
    referenceVersion !== undefined && referenceVersion !== analysis.reference.version &&
      `Its genes and suggestions are from reference version ${referenceVersion}.`,
    pending && "A newer analysis had not finished when the sample was signed out.",
  );
}

function polyTWords({ polyT, analysis: { metrics } }: ReportContent): string | undefined {
  const result = metrics?.polyT;
  if (!result) return undefined;
  if (result.status === "no_result") return `No genotype. ${result.reason}`;
  return polyT
    ? `Genotyped from the reads that span ${result.place}.`
    : "The genotype is not part of this report.";
}

function sentences(...all: (string | false | null | undefined)[]): string {
  return all.filter(Boolean).join(" ");
}

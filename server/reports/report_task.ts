import type { CoverageGap } from "../../contract/metrics.ts";
import { type CoverageSummary, summariseCoverage } from "./coverage_summary.ts";
import { renderReport } from "./render_report.ts";
import type { ReportContent } from "./report_content.ts";

interface ReportInput {
  content: Omit<ReportContent, "coverage">;
  /** A genome's list of gaps is too large to parse in the web server. */
  gapsPath?: string;
  out: string;
}

/** Writes the PDF, and returns the under-covered regions as it printed them. */
export default async function reportTask(
  { content, gapsPath, out }: ReportInput,
): Promise<CoverageSummary | null> {
  const gaps: CoverageGap[] | undefined = gapsPath && JSON.parse(await Deno.readTextFile(gapsPath));
  const genes = [
    ...content.variants.flatMap(({ geneConsequences }) => geneConsequences.map(({ gene }) => gene)),
    ...content.cnvs.flatMap(({ genes }) => genes),
    ...content.filter?.genes ?? [],
  ];
  const coverage = gaps ? summariseCoverage(gaps, genes) : null;
  await Deno.writeFile(out, renderReport({ ...content, coverage }));
  return coverage;
}

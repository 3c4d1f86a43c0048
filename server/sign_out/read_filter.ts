import type { Db } from "../db/database.ts";
import type { AppliedFilter } from "../filters/apply_filter.ts";
import type { ReportFilter } from "../reports/report_content.ts";

/** A filter as a report prints it, with the genes that it asks for in vain. */
export async function readFilter(
  db: Db,
  projectId: number,
  { filterName, rules, genes = [] }: AppliedFilter,
): Promise<ReportFilter> {
  const wanted = [...new Map(genes.map((gene) => [gene.toUpperCase(), gene])).values()].sort();
  if (wanted.length === 0) return { name: filterName, rules, genes: [], untargeted: [] };
  const { content } = await db.selectFrom("projects as p")
    .innerJoin("workflowContents as w", "w.workflowId", "p.workflowId").select("w.content")
    .where("p.id", "=", projectId).executeTakeFirstOrThrow();
  const targeted = new Set(content.workflowGenes.map((gene) => gene.toUpperCase()));
  const untargeted = wanted.filter((gene) => !targeted.has(gene.toUpperCase()));
  return { name: filterName, rules, genes: wanted, untargeted };
}

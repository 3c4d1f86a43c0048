import type { Db } from "../db/database.ts";
import type { AppliedFilter } from "../filters/apply_filter.ts";
import type { ReportDraft } from "../reports/report_content.ts";

/** A report names a panel's genes. An exome's would fill ten pages. */
const MOST_NAMED = 600;

/** The filter as a report prints it, and the genes that it and the workflow's targets leave to be examined. */
export async function readScope(
  db: Db,
  projectId: number,
  referenceVersion: string,
  filter: AppliedFilter | undefined,
): Promise<Pick<ReportDraft, "filter" | "examined">> {
  const { content, madeOn } = await db.selectFrom("projects as p")
    .innerJoin("workflowContents as w", "w.workflowId", "p.workflowId").select([
      "w.content",
      "w.referenceVersion as madeOn",
    ])
    .where("p.id", "=", projectId).executeTakeFirstOrThrow();
  const wanted = new Map(filter?.genes?.map((gene) => [gene.toUpperCase(), gene]));
  const isWanted = (gene: string): boolean => !filter?.genes || wanted.has(gene.toUpperCase());
  const genes = content.workflowGenes.filter(isWanted);
  const partly = content.partlyTargeted.filter(({ gene }) => isWanted(gene));
  const targeted = new Set(genes.map((gene) => gene.toUpperCase()));
  const asked = [...wanted.values()].sort();
  const named = <T>(list: T[]): T[] => list.length <= MOST_NAMED ? list : [];
  return {
    filter: filter
      ? {
        name: filter.filterName,
        rules: filter.rules,
        genes: asked,
        untargeted: asked.filter((gene) => !targeted.has(gene.toUpperCase())),
      }
      : null,
    // Another version may have other genes, or contigs on which this sample was never called.
    examined: madeOn === referenceVersion
      ? {
        count: genes.length,
        partlyCount: partly.length,
        genes: named(genes),
        partly: named(partly),
        filtered: !!filter?.genes,
      }
      : null,
  };
}

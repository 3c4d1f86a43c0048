import type { GeneSummary } from "../../../contract/evidence.ts";
import type { InputFile } from "../../formats/input_file.ts";
import type { SourceAccount, SourceContext } from "../../reference/source_context.ts";
import { writeSourceMap } from "../../reference/source_map.ts";
import { openTable } from "../../reference/table.ts";

export type Constraint = Pick<GeneSummary, "pLI" | "loeuf" | "missenseZ">;

/** Keeps one transcript of each gene: MANE Select, else the canonical one, and Ensembl's before RefSeq's. */
export async function compileConstraint(file: InputFile, { dir }: SourceContext): Promise<SourceAccount> {
  const { at, optional, rows } = await openTable(file, {
    what: "gnomAD's table of constraint metrics",
    columns: {
      gene: ["gene"],
      pLI: ["lof.pLI", "pLI"],
      loeuf: ["lof.oe_ci.upper", "oe_lof_upper"],
      missenseZ: ["mis.z_score", "mis_z"],
    },
  });
  const [mane, canonical, transcript] = ["mane_select", "canonical", "transcript"].map((name) =>
    optional([name])
  );
  const genes = new Map<string, Constraint>();
  const ranks = new Map<string, number>();
  let unnamed = 0;
  for await (const batch of rows) {
    for (const row of batch) {
      const gene = row.text(at.gene);
      const constraint = {
        pLI: row.number(at.pLI),
        loeuf: row.number(at.loeuf),
        missenseZ: row.number(at.missenseZ),
      };
      const preferences = [
        row.text(mane)?.toLowerCase() === "true",
        row.text(canonical)?.toLowerCase() === "true",
        constraint.pLI !== undefined,
        row.text(transcript)?.startsWith("ENST") ?? false,
      ];
      const rank = preferences.reduce((sum, met) => 2 * sum + Number(met), 0);
      if (gene === undefined) unnamed++;
      else if (rank > (ranks.get(gene) ?? -1)) {
        ranks.set(gene, rank);
        genes.set(gene, constraint);
      }
    }
  }
  await writeSourceMap(dir, "constraint", genes);
  return {
    records: genes.size,
    release: /(?<=\.v)\d+(\.\d+)+/.exec(file.name)?.[0],
    setAside: [{ reason: "without a gene symbol", count: unnamed }],
  };
}

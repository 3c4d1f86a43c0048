import { type GeneDisease, VALIDITIES } from "../../../contract/evidence.ts";
import type { InputFile } from "../../formats/input_file.ts";
import { quote } from "../../formats/quote.ts";
import type { SourceAccount, SourceContext } from "../../reference/source_context.ts";
import { writeSourceMap } from "../../reference/source_map.ts";
import { openTable } from "../../reference/table.ts";
import { inheritanceModes } from "./inheritance.ts";

/** Reads ClinGen's gene-disease summary or GenCC's submissions. */
export async function compileValidity(file: InputFile, { dir }: SourceContext): Promise<SourceAccount> {
  const { at, optional, preamble, rows } = await openTable(file, {
    what: "ClinGen's gene-disease summary or GenCC's submissions",
    quoted: true,
    columns: {
      gene: ["GENE SYMBOL"],
      id: ["DISEASE ID (MONDO)", "disease_curie"],
      name: ["DISEASE LABEL", "disease_title"],
      mode: ["MOI", "moi_curie"],
      validity: ["CLASSIFICATION", "classification_title"],
    },
  });
  const submitter = optional(["submitter_title"]);
  const genes = new Map<string, GeneDisease[]>();
  let records = 0;
  for await (const batch of rows) {
    for (const row of batch) {
      const written = row.required(at.validity);
      const term = written.toLowerCase().replace(/ evidence$|\*$/, "")
        .replace("no reported", "no known disease relationship");
      const validity = VALIDITIES.find((known) => known === term);
      if (!validity) throw row.error(`${quote(written)} is not a class of gene-disease validity.`);
      const gene = row.required(at.gene);
      genes.set(gene, [...genes.get(gene) ?? [], {
        id: row.required(at.id),
        name: row.text(at.name),
        inheritance: inheritanceModes([row.text(at.mode) ?? ""]),
        validity,
        source: row.text(submitter) ?? "ClinGen",
      }]);
      records++;
    }
  }
  await writeSourceMap(dir, "validity", genes);
  return { records, release: /FILE CREATED: (\S+)/.exec(preamble.join("\n"))?.[1] };
}

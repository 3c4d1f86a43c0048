import type { InputFile } from "../formats/input_file.ts";
import { readLines } from "../formats/read_lines.ts";

/** Which of HPO's three files this is, by its first lines. Anything else is left for the ontology's reader. */
export async function hpoFileKind(file: InputFile): Promise<"hpo" | "hpoGenes" | "hpoAnnotations"> {
  for await (const { lines } of readLines(file)) {
    const top = lines.slice(0, 20).map((line) => line.slice(0, 500)).join("\n");
    if (/gene.symbol(\t|<tab>)/i.test(top)) return "hpoGenes";
    if (/^#?database_?id\t/im.test(top)) return "hpoAnnotations";
    break;
  }
  return "hpo";
}

import type { InputWarnings } from "../formats/input_warnings.ts";
import { quote } from "../formats/quote.ts";
import { parseStructured, type VcfHeader } from "../formats/vcf/vcf_header.ts";
import { RESERVED_FIELDS } from "./reserved_fields.ts";

const NUMBER = /^(\d+|[ARGPM.]|L[ARG])$/;
const TYPE = /^(Integer|Float|Flag|Character|String)$/;

/** Reports header lines that break the standard without changing what the calls mean. */
export function lintVcfHeader(header: VcfHeader, warnings: InputWarnings): void {
  header.lines.forEach((text, index) => {
    const [, key, value] = /^##(INFO|FORMAT|ALT|META|SAMPLE|PEDIGREE)=(.+)$/.exec(text) ?? [];
    const pairs = key ? parseStructured(value) : undefined;
    const fault = pairs && findFault(key, pairs, Number(header.version));
    if (fault) warnings.add(header.lineNumbers[index], `the ##${key} line ${fault}.`, `##${key}`);
  });
}

function findFault(key: string, pairs: Map<string, string>, version: number): string | undefined {
  const [id = "", number, type] = ["ID", "Number", "Type"].map((name) => pairs.get(name));
  if (number !== undefined && !NUMBER.test(number)) return `has the unknown Number ${quote(number)}`;
  if (type !== undefined && !TYPE.test(type)) return `has the unknown Type ${quote(type)}`;
  if (key === "PEDIGREE") {
    return [...pairs.values()].some((name) => /\s/.test(name)) ? "has a space in a name" : undefined;
  }
  if (key === "INFO" || key === "FORMAT") {
    const reserved = RESERVED_FIELDS[key].get(id);
    if (!reserved || (type === reserved.type && (number === reserved.number || number === "."))) {
      return undefined;
    }
    return `for ${id} differs from the standard's Number=${reserved.number},Type=${reserved.type}`;
  }
  if (id === "") return "has no ID";
  if (version < 4.3 && key === "SAMPLE" && pairs.has("Mixture") && !pairs.has("Genomes")) {
    return "has a Mixture but no Genomes";
  }
  if (version < 4.3 && key === "ALT" && !/^(DEL|INS|DUP|INV|CNV|BND|NON_REF|\*)(:|$)/.test(id)) {
    return `names ${quote(id)}, which is no kind of structural variant in VCF ${version}`;
  }
  return undefined;
}

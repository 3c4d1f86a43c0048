import { INHERITANCE_MODES, type InheritanceMode } from "../../../contract/evidence.ts";

const BY_HPO_TERM = new Map<string, InheritanceMode>([
  ["HP:0000006", "AD"],
  ["HP:0012274", "AD"], // with paternal imprinting
  ["HP:0012275", "AD"], // with maternal imprinting
  ["HP:0034340", "AD"], // pseudoautosomal
  ["HP:0000007", "AR"],
  ["HP:0034341", "AR"], // pseudoautosomal
  ["HP:0032113", "SD"],
  ["HP:0001417", "XL"],
  ["HP:0001423", "XLD"],
  ["HP:0001419", "XLR"],
  ["HP:0001450", "YL"],
  ["HP:0001427", "MT"],
]);

/** The Mendelian modes among HPO term ids and ClinGen's codes, each once and in a fixed order. */
export function inheritanceModes(codes: Iterable<string>): InheritanceMode[] {
  const modes = new Set([...codes].map((code) => BY_HPO_TERM.get(code) ?? code));
  return INHERITANCE_MODES.filter((mode) => modes.has(mode));
}

import { typedSymbols } from "../../contract/filter.ts";
import type { Catalogue } from "./catalogues.ts";

const MIN_TYPED = 2;
const MAX_FOUND = 50;

/** Symbols that start with the text, then those that hold it; shorter first. Those of a list match whole. */
export function searchGenes(catalogues: Catalogue[], text: string): string[] {
  const words = typedSymbols(text);
  const [typed = ""] = words;
  const isList = words.length > 1;
  if (!isList && typed.length < MIN_TYPED) return [];
  const listed = new Set(words);
  const found = new Set<string>();
  for (const { symbols } of catalogues) {
    for (const [upper, symbol] of symbols) {
      if (isList ? listed.has(upper) : upper.includes(typed)) found.add(symbol);
    }
  }
  const sorted = [...found].sort();
  if (isList) return sorted;
  const inside = (symbol: string): number => Number(!symbol.toUpperCase().startsWith(typed));
  return sorted.sort((a, b) => inside(a) - inside(b) || a.length - b.length).slice(0, MAX_FOUND);
}

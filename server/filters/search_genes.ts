import type { Catalogue } from "./catalogues.ts";

const MIN_TYPED = 2;
const MAX_FOUND = 50;

/** Symbols that start with the text, then those that hold it; shorter first. */
export function searchGenes(catalogues: Catalogue[], text: string): string[] {
  const typed = text.toUpperCase();
  if (typed.length < MIN_TYPED) return [];
  const found = new Set<string>();
  for (const { symbols } of catalogues) {
    for (const [upper, symbol] of symbols) if (upper.includes(typed)) found.add(symbol);
  }
  const inside = (symbol: string): number => Number(!symbol.toUpperCase().startsWith(typed));
  return [...found].sort().sort((a, b) => inside(a) - inside(b) || a.length - b.length).slice(0, MAX_FOUND);
}

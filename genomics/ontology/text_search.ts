export interface Searchable<T> {
  item: T;
  codes: string[];
  name: string;
  synonyms?: string[];
}

interface Entry<T> {
  item: T;
  codes: string[];
  /** The name first. Each is folded and starts with a space, so that " word" finds a word's start. */
  labels: string[];
}

const NO_MATCH = Infinity;

/** A picker's search by code, name or synonym. Every typed word must occur, in any order, case or accent. */
export class TextSearch<T> {
  readonly #entries: Entry<T>[];

  constructor(items: Searchable<T>[]) {
    this.#entries = items.map(({ item, codes, name, synonyms = [] }) => ({
      item,
      codes: codes.map((code) => code.toLowerCase()),
      labels: [name, ...synonyms].map(fold),
    }));
  }

  /** Best first: a whole code or label, then labels that start with the text, then the rest; shorter first. */
  search(text: string, limit: number): T[] {
    const code = text.trim().toLowerCase();
    const phrase = fold(text);
    const words = phrase.split(" ").filter((word) => word !== "");
    if (words.length === 0) return [];
    // Without a digit, "ab" is the start of a word rather than of the code AB10.
    const mayBeCode = /\d/.test(code);
    const hits: { item: T; rank: number }[] = [];
    for (const { item, codes, labels } of this.#entries) {
      let rank = mayBeCode ? codeRank(codes, code) : NO_MATCH;
      for (let index = 0; index < labels.length; index++) {
        const label = labels[index];
        const tier = 2 * labelTier(label, phrase, words) + Math.min(index, 1);
        rank = Math.min(rank, tier + label.length / (label.length + 1));
      }
      if (rank !== NO_MATCH) hits.push({ item, rank });
    }
    return hits.sort((a, b) => a.rank - b.rank).slice(0, limit).map((hit) => hit.item);
  }
}

function codeRank(codes: string[], typed: string): number {
  return codes.includes(typed) ? -1 : codes.some((code) => code.startsWith(typed)) ? 2 : NO_MATCH;
}

function labelTier(label: string, phrase: string, words: string[]): number {
  for (const word of words) if (!label.includes(word)) return NO_MATCH;
  if (label.startsWith(phrase)) return label.length === phrase.length ? 0 : 1;
  return words.every((word) => label.includes(` ${word}`)) ? 2 : 3;
}

function fold(text: string): string {
  return ` ${
    text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase().replace(/[^\p{L}\p{N}]+/gu, " ").trim()
  }`;
}

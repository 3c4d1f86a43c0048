import { type Lineage, type Rank, RANKS } from "../../contract/microbiome.ts";

const DOMAIN = /(?:^|\s)(?:Root;\s*)?("?(?:Bacteria|Archaea|Eukaryota)"?\s*(?:;.*)?)$/;
/** What databases write where they have no name. */
const PLACEHOLDER =
  /^(|NA|uncultured\b.*|unidentified\b.*|unclassified.*|.*_unclassified|unknown.*|incertae.sedis)$/i;
/** The subclasses and suborders of RDP's older training sets. */
const BETWEEN_RANKS = /(idae|ineae)$/;

/** Reads the lineage in a FASTA header, without its `>`. A header that has none gives nothing. */
export function parseLineage(header: string): Lineage | undefined {
  const named = withRanks(header);
  const names = named ? RANKS.map((rank) => named.get(rank)) : inOrder(header);
  const lineage = RANKS.map((_, index) => cleanName(names[index]));
  // Eukaryotes have other ranks, and are only there to be recognised.
  if (lineage[0] === "Eukaryota") lineage.fill(null, 1);
  return lineage.some(Boolean) ? lineage : undefined;
}

/** The header that vsearch's classifier reads. */
export function sintaxHeader(id: number, lineage: Lineage): string {
  return `${id};tax=${lineage.flatMap((name, index) => name ? `${RANKS[index][0]}:${name}` : []).join()};`;
}

function withRanks(header: string): Map<Rank, string> | undefined {
  const sintax = /(?:^|[;\s])tax=([^;]*)/.exec(header)?.[1];
  const rdp = /\sLineage=(.*)/.exec(header)?.[1];
  const pairs = sintax !== undefined
    ? [...sintax.matchAll(/(?:^|,)([a-z]):([^,]*)/g)].map(([, rank, name]) => [rank, name])
    : rdp !== undefined
    ? [...rdp.matchAll(/([^;]*);([^;]*)(?:;|$)/g)].map(([, name, rank]) => [rank, name])
    : [...header.matchAll(/(?:^|[;\s])([a-z]+|D_\d)__([^;]*)/g)].map(([, rank, name]) => [rank, name]);
  if (pairs.length === 0) return undefined;
  const named = new Map<Rank, string>();
  for (const [word, name] of pairs) {
    const rank = rankNamed(word);
    // Where there are both, the domain comes before the kingdom.
    if (rank && !named.has(rank)) named.set(rank, name);
  }
  return named;
}

function rankNamed(word: string): Rank | undefined {
  if (word.startsWith("D_")) return RANKS[Number(word[2])];
  if (word === "k" || word === "kingdom") return "domain";
  return RANKS.find((rank) => word === rank || word === rank[0]);
}

function inOrder(header: string): string[] {
  const names = DOMAIN.exec(header)?.[1].split(";").map((name) => name.replaceAll('"', "").trim()) ?? [];
  return names.filter((name, index) => index < 3 || !BETWEEN_RANKS.test(name));
}

function cleanName(text = ""): string | null {
  const name = text.replace(/\s\[\w+=.*/, "").replaceAll('"', "").replace(/[,:;\s\p{Cc}]+/gu, " ").trim();
  return PLACEHOLDER.test(name) ? null : name;
}

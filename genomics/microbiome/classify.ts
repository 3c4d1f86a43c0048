import { type Lineage, MIN_CONFIDENCE, RANKS } from "../../contract/microbiome.ts";
import { reverseComplement } from "../genome/sequence.ts";
import type { ToolRunner } from "../pipeline/tool_runner.ts";
import { sourcePath } from "../reference/layout.ts";
import type { Reference } from "../reference/open_reference.ts";
import type { SequenceVariant } from "./denoise.ts";
import { TAXONOMY_INDEX } from "./layout.ts";
import { tableRows, vsearch, writeQueries } from "./vsearch.ts";

/** Genes of different phyla are about this alike. Unrelated DNA reaches 60%. */
const MIN_16S_IDENTITY = 0.75;
const NOT_A_MICROBE = /^(chloroplast|mitochondria|eukaryota)$/i;

export interface ClassifiedVariant extends SequenceVariant {
  lineage: Lineage;
  /** The bootstrap support of the last name in the lineage. */
  confidence: number | null;
}

export interface Classified {
  /** Most reads first. */
  variants: ClassifiedVariant[];
  losses: { not16s: number; host: number };
}

export async function indexTaxonomy(runner: ToolRunner, reference: Reference): Promise<void> {
  await Deno.symlink(sourcePath(reference.dir, "taxonomy"), `${runner.folder}/taxonomy.fa`);
  await runner.run(
    "Indexing the taxonomy",
    vsearch(`--makeudb_usearch taxonomy.fa --output ${TAXONOMY_INDEX} --dbmask none --notrunclabels`),
  );
}

/** Each sequence as it reads on the gene's own strand, or nothing where it is like none in the taxonomy. */
export async function orient16s(
  runner: ToolRunner,
  sequences: string[],
  threads: number,
): Promise<(string | undefined)[]> {
  await writeQueries(runner, "queries.fa", sequences);
  const search = vsearch(
    `--usearch_global queries.fa --db ${TAXONOMY_INDEX} --id ${MIN_16S_IDENTITY} --query_cov 0.7 --strand both`,
    `--qmask none --maxrejects 8 --maxhits 1 --userout - --userfields query+qstrand --threads ${threads}`,
  );
  const oriented = new Array<string | undefined>(sequences.length).fill(undefined);
  for await (const [query, strand] of tableRows(runner, "Recognising 16S", search)) {
    const bases = sequences[Number(query)];
    oriented[Number(query)] = strand === "+" ? bases : reverseComplement(bases);
  }
  return oriented;
}

/** Names the variants, and sets aside those that are no bacterium's or archaeon's. */
export async function classify(
  runner: ToolRunner,
  found: SequenceVariant[],
  threads: number,
): Promise<Classified> {
  const losses = { not16s: 0, host: 0 };
  // Some libraries read the amplicon in both directions.
  const readsOf = new Map<string, number>();
  for (
    const [index, bases] of (await orient16s(runner, found.map(({ bases }) => bases), threads)).entries()
  ) {
    if (bases) readsOf.set(bases, (readsOf.get(bases) ?? 0) + found[index].reads);
    else losses.not16s += found[index].reads;
  }
  const sequences = [...readsOf.keys()].sort((a, b) => readsOf.get(b)! - readsOf.get(a)! || (a < b ? -1 : 1));
  await writeQueries(runner, "queries.fa", sequences);

  // The bootstrap draws repeat only with a seed and a single thread.
  const sintax = vsearch(`--sintax queries.fa --db ${TAXONOMY_INDEX} --tabbedout - --randseed 1 --threads 1`);
  const variants: ClassifiedVariant[] = [];
  for await (const [query, prediction] of tableRows(runner, "Classifying", sintax)) {
    const bases = sequences[Number(query)];
    const variant = { bases, reads: readsOf.get(bases)!, ...readPrediction(prediction) };
    if (variant.lineage.some((name) => name && NOT_A_MICROBE.test(name))) losses.host += variant.reads;
    else variants.push(variant);
  }
  return { variants, losses };
}

/** Reads `d:Bacteria(1.00),p:Firmicutes(0.62)` down to the first name without enough support. */
export function readPrediction(text: string): Pick<ClassifiedVariant, "lineage" | "confidence"> {
  const lineage: Lineage = RANKS.map(() => null);
  let confidence: number | null = null;
  for (const [, letter, name, support] of text.matchAll(/([a-z]):([^,]+)\(([\d.]+)\)/g)) {
    if (Number(support) < MIN_CONFIDENCE) break;
    lineage[RANKS.findIndex((rank) => rank[0] === letter)] = name;
    confidence = Number(support);
  }
  return { lineage, confidence };
}

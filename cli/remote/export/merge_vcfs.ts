import { contigRank } from "../../../contract/contigs.ts";

const [CHROM, POS, QUAL, FORMAT, SAMPLE] = [0, 1, 5, 8, 9];
const OWN_QUAL = '##FORMAT=<ID=VQ,Number=1,Type=Float,Description="QUAL of this sample\'s call">';
const ABSENCE =
  "##readoutMissing=./. means that the sample has no such call, not that it has the reference allele";
const CONTIG = /^##contig=<ID=([^,>]+)/;
const CHUNK_CHARS = 64 * 1024;

type Cells = string[];

interface Source {
  lines: AsyncIterator<string>;
  header: string[];
  sample: string;
  next?: Cells;
}

/**
 * Joins the server's one-sample VCFs into one with a column for each. Samples share a line only where all but its
 * QUAL agrees, so that no call takes another's FILTER.
 */
export async function* mergeVcfs(files: AsyncIterable<Uint8Array>[]): AsyncGenerator<Uint8Array> {
  const encoder = new TextEncoder();
  const sources = await Promise.all(files.map(open));
  const contigs = orderContigs(sources);
  const comparePlaces = (a: Cells, b: Cells): number =>
    contigs.get(a[CHROM])! - contigs.get(b[CHROM])! || Number(a[POS]) - Number(b[POS]);
  let text = header(sources, contigs);
  while (true) {
    const first = sources.flatMap(({ next }) => next ? [next] : [])
      .reduce<Cells | undefined>((a, b) => a && comparePlaces(a, b) <= 0 ? a : b, undefined);
    if (!first) return yield encoder.encode(text);
    const records = new Map<string, (Cells | undefined)[]>();
    for (const [column, source] of sources.entries()) {
      for (; source.next && comparePlaces(source.next, first) === 0; await advance(source)) {
        let key = source.next.slice(0, FORMAT).toSpliced(QUAL, 1).join("\t");
        while (records.get(key)?.[column]) key += "\t";
        if (!records.has(key)) records.set(key, Array(sources.length).fill(undefined));
        records.get(key)![column] = source.next;
      }
    }
    for (const calls of records.values()) text += joinCalls(calls);
    if (text.length < CHUNK_CHARS) continue;
    yield encoder.encode(text);
    text = "";
  }
}

function joinCalls(calls: (Cells | undefined)[]): string {
  const present = calls.filter((call) => call !== undefined);
  const fields = calls.map((call) => {
    if (!call) return undefined;
    const values = call[SAMPLE].split(":");
    const own = call[FORMAT].split(":").map((key, index): [string, string] => [key, values[index]]);
    // Beside other samples, a call without a genotype would read as no call.
    return new Map([["GT", "./1"], ...own, ["VQ", call[QUAL]]]);
  });
  const keys = [...new Set(fields.flatMap((own) => [...own?.keys() ?? []]))];
  const quality = present.every((call) => call[QUAL] === present[0][QUAL]) ? present[0][QUAL] : ".";
  const columns = fields.map((own) => own ? keys.map((key) => own.get(key) ?? ".").join(":") : "./.");
  return `${[...present[0].slice(0, FORMAT).with(QUAL, quality), keys.join(":"), ...columns].join("\t")}\n`;
}

function header(sources: Source[], contigs: Map<string, number>): string {
  const declared = new Map<string, string>();
  for (const line of sources.flatMap(({ header }) => header)) {
    const key = /^##\w+=<ID=[^,>]+/.exec(line)?.[0] ?? line;
    if (!declared.has(key)) declared.set(key, line);
  }
  const titles = ["#CHROM", "POS", "ID", "REF", "ALT", "QUAL", "FILTER", "INFO", "FORMAT"];
  return [
    ...[...declared.values()].filter((line) => !CONTIG.test(line)),
    ...[...contigs.keys()].map((contig) => declared.get(`##contig=<ID=${contig}`)),
    OWN_QUAL,
    ABSENCE,
    `${[...titles, ...sources.map(({ sample }) => sample)].join("\t")}\n`,
  ].join("\n");
}

/** Each file declares only the contigs that it uses, in its reference's order. This order agrees with them all. */
function orderContigs(sources: Source[]): Map<string, number> {
  let lists = sources.map(({ header }) => header.flatMap((line) => CONTIG.exec(line)?.[1] ?? []));
  const order = new Map<string, number>();
  while ((lists = lists.filter((list) => list.length > 0)).length > 0) {
    const heads = [...new Set(lists.map(([head]) => head))].sort((a, b) => contigRank(a) - contigRank(b));
    const next = heads.find((head) => lists.every((list) => !list.includes(head, 1))) ?? heads[0];
    order.set(next, order.size);
    lists = lists.map((list) => list.filter((contig) => contig !== next));
  }
  return order;
}

async function open(file: AsyncIterable<Uint8Array>): Promise<Source> {
  const source: Source = { lines: linesOf(file), header: [], sample: "" };
  for (await advance(source); source.next?.[0].startsWith("#"); await advance(source)) {
    if (source.next[0] === "#CHROM") source.sample = source.next[SAMPLE];
    else source.header.push(source.next.join("\t"));
  }
  return source;
}

async function advance(source: Source): Promise<void> {
  const { done, value } = await source.lines.next();
  source.next = done ? undefined : value.split("\t");
}

async function* linesOf(file: AsyncIterable<Uint8Array>): AsyncGenerator<string> {
  const decoder = new TextDecoder();
  let rest = "";
  for await (const chunk of file) {
    const lines = (rest + decoder.decode(chunk, { stream: true })).split("\n");
    rest = lines.pop()!;
    yield* lines;
  }
  if (rest !== "") yield rest;
}

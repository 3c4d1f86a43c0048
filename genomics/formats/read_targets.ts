import { contigRank } from "../../contract/contigs.ts";
import { InputError } from "./input_error.ts";
import type { InputFile } from "./input_file.ts";
import { readLines } from "./read_lines.ts";

/** 0-based and half-open, as in BED. */
export interface Target {
  contig: string;
  start: number;
  end: number;
  name?: string;
}

/** Ten times an exome. */
const MAX_TARGETS = 2_000_000;
/** Only the first four cells are read. */
const MAX_SPREADSHEET_CHARS = 10_000;
const NOT_A_TARGET = /^(#|(track|browser)(\s|$)|$)/;
const COLUMN_TITLES = /^chr(om(osome)?)?\s+(chrom)?start\s+(chrom)?(end|stop)\b/i;
/** Joining a file that lacks its last line end leaves `NAMEchr2 10 20`. */
const SECOND_TARGET = /\Schr(\d\d?|[XY]|MT?)\s+\d+\s+\d+(\s|$)/;

/** Reads a BED file or a Picard interval list, sorted. Overlapping targets stay apart. */
export async function readTargets(file: InputFile): Promise<Target[]> {
  const targets: Target[] = [];
  let intervalList = false;

  function take(line: string, number: number): void {
    if (line.startsWith("@")) intervalList = true;
    else if (!NOT_A_TARGET.test(line) && !(targets.length === 0 && COLUMN_TITLES.test(line))) {
      const target = parseTarget(line, intervalList);
      if (typeof target === "string") throw InputError.at(file.name, number, target);
      if (targets.push(target) > MAX_TARGETS) {
        throw InputError.at(file.name, number, "there are over two million targets. Merge them.");
      }
    }
  }

  for await (const { lines, firstLine } of readLines(file)) {
    for (const [index, raw] of lines.entries()) {
      // Files that were joined may each end their lines in their own way.
      for (const part of raw.split(/[\r\n]+/)) take(withTabs(part.trim()), firstLine + index);
    }
  }
  if (targets.length === 0) throw new InputError(`${file.name} holds no targets. Give a BED file with some.`);

  const contigs = [...new Set(targets.map(({ contig }) => contig))].sort()
    .sort((a, b) => contigRank(a) - contigRank(b));
  return sortTargets(targets, contigs);
}

/** Sorts in place, with the contigs in the given order. */
export function sortTargets(targets: Target[], contigs: string[]): Target[] {
  const rank = new Map(contigs.map((contig, index) => [contig, index]));
  return targets.sort((a, b) =>
    rank.get(a.contig)! - rank.get(b.contig)! || a.start - b.start || a.end - b.end
  );
}

/** A line as a spreadsheet saves it, with commas, semicolons or quotes, in BED's own form. */
function withTabs(line: string): string {
  if (!/[,;"]/.test(line)) return line;
  const delimiter = /^"?[^\s,;"]*"?([,;\t])/.exec(line)?.[1];
  if (!delimiter) return line.replace(/^"/, "");
  const cell = new RegExp(`(?:^|${delimiter})(?:"((?:[^"]|"")*)"|([^${delimiter}]*))`, "g");
  return [...line.slice(0, MAX_SPREADSHEET_CHARS).matchAll(cell)]
    .map(([, quoted, plain]) => quoted?.replaceAll('""', '"') ?? plain).join("\t").trim();
}

/** `45 794 947` would otherwise be read as the target from 45 to 794. */
function spoiltPosition(line: string): string | undefined {
  const [, start, end] = /^\S+\t(\d[\d.,'E+ \xa0\u202f]*)\t(\d[\d.,'E+ \xa0\u202f]*)(?:\t|$)/.exec(line) ??
    [];
  return [start, end].find((cell) => cell && /\D/.test(cell.trim()))?.slice(0, 40);
}

/** The target, or what is wrong with the line. */
function parseTarget(line: string, intervalList: boolean): Target | string {
  const spoilt = spoiltPosition(line);
  if (spoilt) {
    return `a spreadsheet has reformatted the position "${spoilt}". Write positions as plain digits.`;
  }
  const match = /^(\S+)\s+(\d{1,10})\s+(\d{1,10})(?:\s(.*))?$/.exec(line);
  if (!match) return `expected a contig, a start and an end, but found "${line.slice(0, 60)}".`;
  const [, contig, from, to, rest = ""] = match;
  if (SECOND_TARGET.test(rest)) return "the line holds a second target. Give each a line of its own.";
  // Without a header only this tells: a strand where BED has its name, then a name where BED has its score.
  const oneBased = intervalList || /^[+-]\s+[^\s\d.]/.test(rest);
  const start = Number(from) - (oneBased ? 1 : 0);
  const end = Number(to);
  if (start < 0) return "an interval list counts from 1, but this start is 0.";
  if (end < start) return `the end (${to}) lies before the start (${from}). Swap them.`;
  if (end === start) {
    return oneBased
      ? "the interval holds no base."
      : `the target holds no base. BED counts from 0: base ${to} alone is written ${end - 1} ${to}.`;
  }
  const cells = line.includes("\t") ? rest.split("\t") : rest.trim().split(/ +/);
  const name = cells.at(oneBased ? 1 : 0)?.trim();
  return name && name !== "." ? { contig, start, end, name } : { contig, start, end };
}

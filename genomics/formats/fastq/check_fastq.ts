import { formatCount } from "../format_count.ts";
import { InputError } from "../input_error.ts";
import type { InputFile } from "../input_file.ts";
import { readBytes } from "../read_bytes.ts";
import { readLines } from "../read_lines.ts";
import { type FastqFacts, FastqScanner } from "./fastq_scanner.ts";

export type { FastqFacts };

export interface LaneFacts {
  /** In each file: for paired reads, the number of pairs. */
  reads: number;
  /** In both files together. */
  bases: number;
  paired: boolean;
}

/** Reads a whole FASTQ file. Refuses one that is damaged, truncated or empty. */
export async function checkFastq(file: InputFile, signal?: AbortSignal): Promise<FastqFacts> {
  const scanner = new FastqScanner(file.name);
  for await (const chunk of readBytes(file)) {
    signal?.throwIfAborted();
    scanner.push(chunk);
  }
  return scanner.finish();
}

/** As `checkFastq`, and refuses mates that differ in count or names, and valid forms that the aligner misreads. */
export async function checkLane(
  { r1, r2 }: { r1: InputFile; r2?: InputFile },
  signal?: AbortSignal,
): Promise<LaneFacts> {
  if (!r2) {
    const { reads, bases } = requireUsable(r1, await checkFastq(r1, signal));
    await requireSingleReads(r1);
    return { reads, bases, paired: false };
  }
  const { facts, firstMismatch } = await scanMates([r1, r2], signal);
  const [first, second] = [requireUsable(r1, facts[0]), requireUsable(r2, facts[1])];
  if (first.reads !== second.reads) {
    const [short, long] = first.reads < second.reads ? [r1, r2] : [r2, r1];
    const [few, many] = [first.reads, second.reads].sort((a, b) => a - b).map((n) => formatCount(n));
    throw new InputError(
      `${short.name} ends after ${few} reads but ${long.name} has ${many}. Copy ${short.name} again.`,
    );
  }
  if (firstMismatch !== undefined) {
    const line = firstMismatch * 4 + 1;
    throw InputError.at(
      r2.name,
      line,
      `the read is named ${await nameAt(r2, line)} but its mate in ${r1.name} is ${await nameAt(
        r1,
        line,
      )}. ` +
        "The two files must come from one sample and lane, in the same order.",
    );
  }
  await requireTwoReads(r1, r2);
  return { reads: first.reads, bases: first.bases + second.bases, paired: true };
}

/** Reads both files in step, so that only a chunk's worth of names is held. */
async function scanMates(
  files: InputFile[],
  signal?: AbortSignal,
): Promise<{ facts: FastqFacts[]; firstMismatch?: number }> {
  const [a, b] = files.map((file) => {
    const names: number[] = [];
    const scanner = new FastqScanner(file.name, (hash) => names.push(hash));
    return { names, scanner, chunks: readBytes(file), facts: undefined as FastqFacts | undefined };
  });
  let compared = 0;
  let firstMismatch: number | undefined;
  try {
    while (!a.facts || !b.facts) {
      signal?.throwIfAborted();
      const behind = b.facts || (!a.facts && a.names.length <= b.names.length) ? a : b;
      const { done, value } = await behind.chunks.next();
      if (done) behind.facts = behind.scanner.finish();
      else behind.scanner.push(value);

      const both = Math.min(a.names.length, b.names.length);
      for (let i = 0; i < both; i++) if (a.names[i] !== b.names[i]) firstMismatch ??= compared + i;
      compared += both;
      a.names.splice(0, b.facts && b.names.length === both ? Infinity : both);
      b.names.splice(0, a.facts && a.names.length === 0 ? Infinity : both);
    }
    return { facts: [a.facts, b.facts], firstMismatch };
  } finally {
    await Promise.all([a.chunks.return(undefined), b.chunks.return(undefined)]);
  }
}

function requireUsable(file: InputFile, facts: FastqFacts): FastqFacts {
  if (facts.irregularLine !== undefined) {
    throw InputError.at(
      file.name,
      facts.irregularLine,
      "the read does not keep to four lines. Rewrite the file without wrapped or blank lines: seqtk seq -l0 FILE",
    );
  }
  if (facts.qualityOffset === 64) {
    throw new InputError(
      `${file.name} has qualities on the old Illumina scale (offset 64). Convert it: seqtk seq -Q64 -V FILE`,
    );
  }
  return facts;
}

/** A copy of R1 agrees with R1 in count and names. Only the read's number in its title, and its bases, tell. */
async function requireTwoReads(r1: InputFile, r2: InputFile): Promise<void> {
  const title = await lineAt(r1, 1);
  if (!/ [12]:[YN]:|\/[12]$/.test(title ?? "") || title !== await lineAt(r2, 1)) return;
  if (await lineAt(r1, 2) !== await lineAt(r2, 2)) return;
  throw new InputError(`${r1.name} and ${r2.name} hold the same read of each pair. Copy both again.`);
}

/** Interleaved mates would be aligned apart, and counted twice where they overlap. */
async function requireSingleReads(file: InputFile): Promise<void> {
  const first = await lineAt(file, 1);
  const mate = first?.replace(/\/1$/, "/2").replace(/ 1:(?=[YN]:)/, " 2:");
  if (mate === first || mate !== await lineAt(file, 5)) return;
  throw new InputError(
    `${file.name} holds both reads of each pair. Split it: seqtk seq -1 FILE for R1, and seqtk seq -2 FILE for R2.`,
  );
}

async function nameAt(file: InputFile, line: number): Promise<string | undefined> {
  return (await lineAt(file, line))?.slice(1, 200).split(/\s/)[0];
}

async function lineAt(file: InputFile, line: number): Promise<string | undefined> {
  for await (const { lines, firstLine } of readLines(file)) {
    if (line < firstLine + lines.length) return lines[line - firstLine];
  }
}

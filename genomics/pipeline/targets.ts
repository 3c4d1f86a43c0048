import { contigKey } from "../../contract/contigs.ts";
import { firstFew } from "../../contract/format.ts";
import { formatCount } from "../formats/format_count.ts";
import { InputError } from "../formats/input_error.ts";
import type { InputFile } from "../formats/input_file.ts";
import { readTargets, sortTargets, type Target } from "../formats/read_targets.ts";
import { codingSpans, type Transcript } from "../genes/transcript.ts";

export type { Target };

export interface Contig {
  name: string;
  length: number;
}

/** Reads targets in the reference's spelling and order. Those that it lacks are left out, with a warning. */
export async function loadTargets(
  file: InputFile,
  reference: { manifest: { contigs: Contig[] } },
): Promise<{ targets: Target[]; warnings: string[] }> {
  const { placed, warnings } = placeOnReference(
    file,
    await readTargets(file),
    reference.manifest.contigs,
    "target",
  );
  return { targets: placed, warnings };
}

/** `noun` is what the messages call one of the regions. */
export function placeOnReference<Region extends Target>(
  file: InputFile,
  regions: Region[],
  contigs: Contig[],
  noun: "target" | "primer" | "hotspot",
): { placed: Region[]; warnings: string[] } {
  const count = ({ length }: Target[]): string =>
    `${formatCount(length, noun)} ${length === 1 ? "is" : "are"}`;
  const byKey = new Map(contigs.map((contig) => [contigKey(contig.name), contig]));
  const targets: Region[] = [];
  const elsewhere: Target[] = [];
  const beyond: Target[] = [];
  for (const target of regions) {
    const contig = byKey.get(contigKey(target.contig));
    if (!contig) {
      elsewhere.push(target);
      continue;
    }
    if (target.end > contig.length) beyond.push(target);
    if (target.start < contig.length) {
      targets.push({ ...target, contig: contig.name, end: Math.min(target.end, contig.length) });
    }
  }

  const unknown = some(elsewhere.map(({ contig }) => contig));
  if (targets.length === 0) {
    const cause = beyond.length > 0
      ? `has no ${noun} inside the reference: all lie beyond the ends of its contigs`
      : `shares no contig with the reference: it names ${unknown}, and the reference has ` +
        some(contigs.map(({ name }) => name));
    throw new InputError(`${file.name} ${cause}. Give the ${noun}s for this reference.`);
  }
  const warnings = [];
  if (elsewhere.length > 0) {
    warnings.push(`${file.name}: ${count(elsewhere)} not analysed, because the reference lacks ${unknown}.`);
  }
  if (beyond.length > 0) {
    const [{ contig, start, end }] = beyond;
    warnings.push(
      `${file.name}: ${count(beyond)} cut short or left out for passing the end of a contig, such as ` +
        `${contig}:${start + 1}-${end}. Is the file for another genome build?`,
    );
  }
  sortTargets(targets, contigs.map(({ name }) => name));
  return { placed: targets, warnings };
}

/** Pads sorted targets and joins those that then overlap or touch, so that no base is in two regions. */
export function mergeTargets(targets: Target[], padding: number, contigs: Contig[]): Target[] {
  const lengths = new Map(contigs.map(({ name, length }) => [name, length]));
  const regions: Target[] = [];
  for (const { contig, ...target } of targets) {
    const start = Math.max(0, target.start - padding);
    const end = Math.min(lengths.get(contig)!, target.end + padding);
    const last = regions.at(-1);
    if (last?.contig === contig && start <= last.end) last.end = Math.max(last.end, end);
    else regions.push({ contig, start, end });
  }
  return regions;
}

/** A base that lies in two regions counts twice. */
export function basesIn(regions: Target[]): number {
  return regions.reduce((sum, { start, end }) => sum + end - start, 0);
}

/** The coding bases of a transcript that lie in a region, exon by exon. */
export function codingWithin({ contig, start, end }: Target, transcript: Transcript): Target[] {
  return codingSpans(transcript)
    .map((span) => ({ contig, start: Math.max(span.start - 1, start), end: Math.min(span.end, end) }))
    .filter((part) => part.start < part.end);
}

export function toBed(regions: Target[]): string {
  return regions.map(({ contig, start, end }) => `${contig}\t${start}\t${end}\n`).join("");
}

function some(names: string[]): string {
  return firstFew([...new Set(names)], 4);
}

import { formatCount } from "../formats/format_count.ts";
import { InputError } from "../formats/input_error.ts";
import type { InputFile } from "../formats/input_file.ts";
import { readLines } from "../formats/read_lines.ts";
import { readTargets } from "../formats/read_targets.ts";
import { readVcf } from "../formats/vcf/read_vcf.ts";
import { Genome } from "../genome/genome.ts";
import { BuildCheck } from "../import/build_check.ts";
import type { Reference } from "../reference/open_reference.ts";
import { placeOnReference, type Target } from "./targets.ts";

/** All of them are shown at once. */
const MAX_HOTSPOTS = 20_000;

/** Reads hotspots from a BED or a VCF, in the reference's spelling and order. Those at one place become one. */
export async function loadHotspots(
  file: InputFile,
  reference: Pick<Reference, "manifest" | "fastaPath">,
): Promise<{ hotspots: Target[]; warnings: string[] }> {
  const found = await isVcf(file) ? await readSites(file, reference) : await readTargets(file);
  const { placed, warnings } = placeOnReference(file, found, reference.manifest.contigs, "hotspot");
  const places = Map.groupBy(placed, ({ contig, start, end }) => `${contig}:${start}-${end}`);
  if (places.size > MAX_HOTSPOTS) {
    throw new InputError(
      `${file.name} holds ${formatCount(places.size)} hotspots, and at most ` +
        `${formatCount(MAX_HOTSPOTS)} can be reported. Keep those of this panel.`,
    );
  }
  const hotspots = [...places.values()].map((same) => {
    const name = [...new Set(same.flatMap(({ name }) => name ?? []))].join(", ");
    return { ...same[0], ...name && { name } };
  });
  return { hotspots, warnings };
}

async function isVcf(file: InputFile): Promise<boolean> {
  for await (const { lines } of readLines(file)) return /^(##fileformat=VCF|#CHROM\s+POS\s)/.test(lines[0]);
  return false;
}

async function readSites(
  file: InputFile,
  { manifest, fastaPath }: Pick<Reference, "manifest" | "fastaPath">,
): Promise<Target[]> {
  const { header, records } = await readVcf(file);
  using genome = Genome.open(fastaPath);
  const build = new BuildCheck(file.name, header, manifest.assembly, genome);
  const sites: Target[] = [];
  for await (const batch of records) {
    for (const record of batch) {
      build.observe(record);
      const { contig, position, id, ref, alts } = record;
      const name = id && id !== "." ? id : `${ref}>${alts.join(",")}`;
      sites.push({ contig, start: position - 1, end: position - 1 + ref.length, name });
    }
  }
  if (sites.length === 0) {
    throw new InputError(`${file.name} holds no hotspots. Give a BED or VCF with some.`);
  }
  build.conclude();
  return sites;
}

import { join } from "node:path";
import type { Explanation } from "../../contract/api/variants.ts";
import type { Span } from "../../genomics/genes/transcript.ts";
import { installAdvice, missingTools } from "../../genomics/pipeline/tools.ts";
import { MIN_BASE_QUALITY, MIN_MAPPING_QUALITY } from "../../genomics/pipeline/cut_offs.ts";
import { Refused } from "../errors.ts";
import { SEEKABLE_ENVIRONMENT, withSeekable } from "../files/seekable.ts";
import { basesOnTarget } from "../frequencies/site_sets.ts";
import type { Services } from "../services.ts";

/** Depth as the caller and the QC see it: overlapping mates once, and a deletion counts as read. */
const AS_CALLED = ["-s", "-J", "-Q", String(MIN_MAPPING_QUALITY), "-q", String(MIN_BASE_QUALITY)];

/** Stretches of one contig, in the reference's spelling and in order. */
export interface Site {
  contig: string;
  spans: Span[];
}

export interface SiteSample {
  sampleId: number;
  minDepth: number;
  /** Absent for a whole genome. */
  siteSetId: number | null;
}

/** How much of a site the sample's targets include, and how deep its reads lie there. */
export async function examineSite(
  services: Services,
  { sampleId, minDepth, siteSetId }: SiteSample,
  site: Site,
): Promise<NonNullable<Explanation["site"]>> {
  const { contig, spans } = site;
  const [start, end] = [spans[0].start, spans.at(-1)!.end];
  const bases = spans.reduce((sum, span) => sum + span.end - span.start + 1, 0);
  const depths = await readDepths(services, sampleId, site, bases);
  return {
    region: start === end ? `${contig}:${start}` : `${contig}:${start}-${end}`,
    bases,
    basesOnTarget: siteSetId === null ? bases : await basesOnTarget(services.db, siteSetId, contig, spans),
    lowestDepth: depths?.reduce((lowest, depth) => Math.min(lowest, depth)) ?? null,
    meanDepth: depths ? depths.reduce((sum, depth) => sum + depth) / bases : null,
    basesUnderMinDepth: depths?.filter((depth) => depth < minDepth).length ?? null,
    minDepth,
  };
}

/** One for each base, in no order. Nothing for a sample without alignments. */
async function readDepths(
  { db, store }: Services,
  sampleId: number,
  { contig, spans }: Site,
  bases: number,
): Promise<Uint32Array | undefined> {
  const files = await db.selectFrom("files").select(["kind", "key", "size", "md5"]).where(
    "sampleId",
    "=",
    sampleId,
  )
    .execute();
  const [bam, index] = ["alignments", "alignments_index"].map((kind) =>
    files.find((file) => file.kind === kind)
  );
  if (!bam || !index) return undefined;
  const missing = await missingTools(["samtools"]);
  if (missing.length > 0) {
    throw new Refused("unavailable", `The depth cannot be read. ${installAdvice(missing)}`);
  }

  await using scratch = await store.scratch();
  const bed = join(scratch.path, "site.bed");
  await Deno.writeTextFile(bed, spans.map(({ start, end }) => `${contig}\t${start - 1}\t${end}\n`).join(""));
  const region = `{${contig}}:${spans[0].start}-${spans.at(-1)!.end}`;
  const indexPath = await store.localPath(index.key);
  const stdout = await withSeekable(store, bam, async (address) => {
    const { success, stdout, stderr } = await new Deno.Command("samtools", {
      args: ["depth", ...AS_CALLED, "-r", region, "-b", bed, "-X", address, indexPath],
      env: SEEKABLE_ENVIRONMENT,
    }).output();
    if (!success) throw new Error(`samtools depth failed: ${new TextDecoder().decode(stderr)}`);
    return stdout;
  });
  // A base without reads has no line, and keeps its zero.
  const depths = new Uint32Array(bases);
  depths.set(
    Array.from(new TextDecoder().decode(stdout).matchAll(/\t(\d+)\n/g), (match) => Number(match[1])),
  );
  return depths;
}

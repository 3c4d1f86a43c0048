import type { TrackRegion } from "../../contract/api/genome_browser.ts";
import { contigKey } from "../../contract/contigs.ts";
import type { ROLE } from "../../contract/roles.ts";
import { recordVisit } from "../audit/record_visit.ts";
import { notFound } from "../errors.ts";
import { fileResponse, pathResponse } from "../files/file_response.ts";
import type { RequestScope } from "../web/handlers.ts";
import { type BrowsedSample, findBrowsedSample } from "./browsed_sample.ts";
import { type Region, TEXT_TRACKS } from "./text_tracks.ts";

type TrackRequest = RequestScope<typeof ROLE.viewer> & {
  input: { workspaceId: number; file: string } & Partial<TrackRegion>;
};

/** Answers with one track, named `<sample id>.<suffix>`. Access is checked on every request. */
export async function trackResponse({ services, actor, http, input }: TrackRequest): Promise<Response> {
  const [, sampleId, suffix] = /^(\d{1,9})\.(.+)$/.exec(input.file) ?? [];
  if (!sampleId || input.workspaceId !== actor.workspaceId) throw notFound("track", input.file);
  const sample = await findBrowsedSample(services, actor, Number(sampleId));
  // A script can fetch a track without having asked for the list of them.
  await recordVisit(services.db, actor, "sample.view_reads", { sampleId: Number(sampleId) });

  if (Object.hasOwn(TEXT_TRACKS, suffix)) {
    const text = ReadableStream.from(TEXT_TRACKS[suffix](services, sample, regionsOf(sample, input)));
    return new Response(text.pipeThrough(new TextEncoderStream()), {
      headers: { "Content-Type": "text/plain; charset=utf-8" },
    });
  }

  const name = `${sample.name}.${suffix}`;
  const stored = new Map([["bam", sample.bam], ["bam.bai", sample.bai]]).get(suffix);
  if (stored) return await fileResponse(services.store, http.req.raw, { ...stored, name });

  const { fastaPath } = sample.catalogue.reference;
  const path = new Map([["genome.fa", fastaPath], ["genome.fa.fai", `${fastaPath}.fai`]]).get(suffix);
  if (!path) throw notFound("track", input.file);
  return await pathResponse(http.req.raw, { path, name, version: String(sample.callSetId) });
}

/** The region asked for, clipped to its contig, or else every contig whole. */
function regionsOf(
  { catalogue }: BrowsedSample,
  { contig, start = 0, end = Infinity }: Partial<TrackRegion>,
): Region[] {
  return catalogue.reference.manifest.contigs
    .filter(({ name }) => contig === undefined || contigKey(name) === contigKey(contig))
    .map(({ name, length }) => ({
      contig: name,
      start: Math.floor(Math.max(0, start)) + 1,
      end: Math.ceil(Math.min(end, length)),
    }))
    .filter(({ start, end }) => start <= end);
}

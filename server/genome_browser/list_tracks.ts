import type { BrowserTracks } from "../../contract/api/genome_browser.ts";
import type { Actor } from "../accounts/actor.ts";
import { recordEvent } from "../audit/record_event.ts";
import { readCnvCalls } from "../cnv/list_cnvs.ts";
import { findRatiosKey } from "../cnv/read_cnv_plot.ts";
import { symbolOf } from "../filters/catalogues.ts";
import type { Services } from "../services.ts";
import { findBrowsedSample } from "./browsed_sample.ts";
import type { Region } from "./text_tracks.ts";

export async function listTracks(services: Services, actor: Actor, sampleId: number): Promise<BrowserTracks> {
  const { name, bam, targetsKey, catalogue } = await findBrowsedSample(services, actor, sampleId);
  await recordEvent(services.db, actor, "sample.view_reads", { sampleId });
  const { assembly, sources } = catalogue.reference.manifest;
  const address = (call: string, suffix: string): string =>
    `/ra/${call}/${actor.workspaceId}/${sampleId}.${suffix}`;
  const track = (suffix: string): string => address("get_metadata_file", suffix);
  const ratios = await findRatiosKey(services.db, sampleId);
  const cnvs = await readCnvCalls(services.db, sampleId);
  return {
    assembly,
    igvFasta: track("genome.fa"),
    igvFai: track("genome.fa.fai"),
    igvBam: bam ? address("get_bam", "bam") : null,
    igvBai: bam ? address("get_bai", "bam.bai") : null,
    bamName: name,
    igvVcf: track("calls.vcf"),
    bedPath: targetsKey && track("targets.bed"),
    igvGff3: sources.genes ? track("genes.gff3") : null,
    igvClinvar: sources.clinvar ? track("clinvar.bed") : null,
    igvGeneSearch: `/ra/igv_gene?id_examination=${sampleId}`,
    igvBedgraph: ratios ? track("cnv.bedgraph") : null,
    igvCnvBed: ratios || cnvs.length > 0 ? track("cnv.bed") : null,
  };
}

/** The span of the gene's preferred transcript; nothing for an unknown symbol. */
export async function locateGene(
  services: Services,
  actor: Actor,
  { sampleId, name }: { sampleId: number; name: string },
): Promise<Region[]> {
  const { catalogue } = await findBrowsedSample(services, actor, sampleId);
  const transcripts = catalogue.genes?.transcriptsOf(symbolOf([catalogue], name) ?? name) ?? [];
  return transcripts.slice(0, 1).map(({ contig, start, end }) => ({ contig, start, end }));
}

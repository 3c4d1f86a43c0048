import { CNV_KIND_LABELS } from "../../contract/cnv_words.ts";
import { contigKey } from "../../contract/contigs.ts";
import { readTargetRatios } from "../../genomics/cnv/target_ratios.ts";
import { openEvidence } from "../../genomics/evidence/evidence_sources.ts";
import { writeGff3 } from "../../genomics/genes/write_gff3.ts";
import { loadTargets } from "../../genomics/pipeline/targets.ts";
import { locus } from "../call_sets/locus.ts";
import { readCnvCalls } from "../cnv/list_cnvs.ts";
import { findRatiosKey } from "../cnv/read_cnv_plot.ts";
import type { Services } from "../services.ts";
import type { BrowsedSample } from "./browsed_sample.ts";

/** 1-based and inclusive, in the reference's spelling. */
export interface Region {
  contig: string;
  start: number;
  end: number;
}

type TextTrack = (services: Services, sample: BrowsedSample, regions: Region[]) => AsyncIterable<string>;

/** A record that starts this far before a region is still looked at, since it may reach into it. */
const REACH = 1000;
const CLINVAR_WINDOW = 100_000;
const CNV_COLOURS = { deletion: "200,30,30", duplication: "50,100,200", cnv: "120,120,120" };
const CLINVAR_COLOURS = ["120,120,120", "22,130,70", "90,170,110", "50,100,200", "220,130,20", "200,30,30"];

/** The tracks that are written on request, by their file's suffix. */
export const TEXT_TRACKS: Record<string, TextTrack> = {
  // From the database, so that it shows the very calls of the grid, whether they came from reads or from a VCF.
  async *"calls.vcf"({ db }, { callSetId }, regions) {
    yield "##fileformat=VCFv4.2\n#CHROM\tPOS\tID\tREF\tALT\tQUAL\tFILTER\tINFO\n";
    for (const { contig, start, end } of regions) {
      const calls = await db.selectFrom("calls as c").innerJoin("variants as v", "v.id", "c.variantId")
        .select(["v.position", "v.ref", "v.alt", "c.dbsnp", "c.quality", "c.filterCodes"])
        .where("c.callSetId", "=", callSetId).where("c.partOf", "=", 0)
        .where(({ between }) =>
          between("c.locus", locus(contig, Math.max(0, start - REACH)), locus(contig, end))
        )
        .orderBy("c.locus").execute();
      yield calls.map(({ position, ref, alt, dbsnp, quality, filterCodes }) => {
        const filter = filterCodes ? filterCodes.join(";") || "PASS" : ".";
        return line(contig, position, dbsnp ?? ".", ref, alt, quality ?? ".", filter, ".");
      }).join("");
    }
  },

  async *"targets.bed"({ store }, { targetsKey, catalogue }, regions) {
    if (!targetsKey) return;
    const { targets } = await loadTargets(
      { path: await store.localPath(targetsKey), name: "The targets" },
      catalogue.reference,
    );
    const byContig = Map.groupBy(targets, ({ contig }) => contigKey(contig));
    for (const region of regions) {
      const inside = byContig.get(contigKey(region.contig))?.filter(({ start, end }) =>
        start < region.end && end >= region.start
      );
      yield inside?.map(({ contig, start, end, name }) => line(contig, start, end, name ?? ".")).join("") ??
        "";
    }
  },

  async *"cnv.bedgraph"({ db, store }, { id }, regions) {
    yield "# Observed over expected reads\n";
    const key = await findRatiosKey(db, id);
    if (!key) return;
    for await (const targets of readTargetRatios(await store.localPath(key))) {
      yield targets.filter((target) => target.readRatio !== null && touches(regions, target))
        .map(({ contig, start, end, readRatio }) => line(contig, start - 1, end, readRatio!)).join("");
    }
  },

  async *"cnv.bed"({ db }, { id }, regions) {
    yield "# CNVs\n";
    for (const { detail: cnv } of await readCnvCalls(db, id)) {
      if (!touches(regions, cnv)) continue;
      const span = [cnv.start - 1, cnv.end];
      yield line(
        cnv.contig,
        ...span,
        CNV_KIND_LABELS[cnv.cnvKind],
        0,
        ".",
        ...span,
        CNV_COLOURS[cnv.cnvKind],
      );
    }
  },

  async *"genes.gff3"(_services, { catalogue: { genes } }, regions) {
    yield "##gff-version 3\n";
    for (const { contig, start, end } of regions) {
      yield* (genes?.overlapping(contig, start, end) ?? []).map(writeGff3);
    }
  },

  async *"clinvar.bed"(_services, { catalogue }, regions) {
    // The library cannot read an empty answer.
    yield "# ClinVar\n";
    using evidence = await openEvidence(catalogue.reference);
    for (const { contig, start, end } of regions) {
      for (let from = Math.max(1, start - REACH); from <= end; from += CLINVAR_WINDOW) {
        const entries = evidence.clinvar?.within(contig, from, Math.min(end, from + CLINVAR_WINDOW - 1)) ??
          [];
        if (entries.length === 0) continue;
        yield entries.map(({ allele: { position, ref, alt }, record }) => {
          const span = [position - 1, position - 1 + ref.length];
          const name = `${ref.slice(0, 20)}>${alt.slice(0, 20)} ${record.significance}`;
          return line(contig, ...span, name, 0, ".", ...span, CLINVAR_COLOURS[record.value]);
        }).join("");
      }
    }
  },
};

function touches(regions: Region[], { contig, start, end }: Region): boolean {
  return regions.some((region) => region.contig === contig && region.start <= end && region.end >= start);
}

function line(...columns: (string | number)[]): string {
  return `${columns.join("\t")}\n`;
}

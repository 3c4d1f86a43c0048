import type { Figure, SampleFields } from "./sample_fields.ts";
import { headerValues, type VcfHeader } from "./vcf_header.ts";

/** One sample's reads on one line. The lists follow the ALTs, and are empty when unknown. */
export interface AlleleDepths {
  total?: Figure;
  ref?: Figure;
  alts: Figure[];
  fractions: Figure[];
  /** Of `alts`, the split reads. */
  split?: Figure[];
}

/** What the header says about using INFO for a sample's depth. */
export interface SiteRules {
  /** INFO sums over all samples, so it describes one only when there is no other. */
  oneSample: boolean;
  /** LoFreq's INFO/AF is a read fraction; everyone else's is a share of genotypes. */
  afIsReadFraction: boolean;
}

export function siteRules(header: VcfHeader): SiteRules {
  const namesLofreq = headerValues(header, "source").some((source) => /lofreq/i.test(source));
  const looksLikeLofreq = header.samples.length === 0 && header.info.get("AF")?.number === "1" &&
    header.info.has("SB");
  return { oneSample: header.samples.length <= 1, afIsReadFraction: namesLofreq || looksLikeLofreq };
}

/**
 * Reads depths by the rule of whichever caller wrote these fields. The choice is made for each line and sample,
 * since merged files mix callers and AD, RD, FDP and AF mean different things to each.
 */
export function alleleDepths(fields: SampleFields, site: SiteRules): AlleleDepths {
  if (fields.has("TIR") || fields.has("AU")) return strelkaSomatic(fields);
  if (fields.has("FREQ") && fields.has("RD")) return varscan(fields);
  if (fields.has("FAO")) return observations(fields, "FDP", "FRO", "FAO");
  if (fields.has("AO")) return observations(fields, "DP", "RO", "AO");
  if (fields.has("AD")) return allelicDepths(fields);
  if (fields.has("PR") || fields.has("SR")) return manta(fields);
  if (fields.has("DP4")) return strandCounts(fields, totalDepth(fields), fields.list("DP4", 4));
  if (site.oneSample && fields.record.info("DP4") !== undefined) return siteCounts(fields, site);
  return withFractions(fields, totalDepth(fields), undefined, []);
}

/** GATK, Mutect2, DRAGEN, DeepVariant, bcftools, Strelka2 germline and VarDict. */
function allelicDepths(fields: SampleFields): AlleleDepths {
  const [ref, ...alts] = fields.list("AD", fields.record.alts.length + 1);
  return withFractions(fields, totalDepth(fields), ref, alts);
}

/** freebayes and the Torrent Variant Caller. */
function observations(fields: SampleFields, total: string, ref: string, alts: string): AlleleDepths {
  return withFractions(
    fields,
    fields.one(total),
    fields.one(ref),
    fields.list(alts, fields.record.alts.length),
  );
}

function varscan(fields: SampleFields): AlleleDepths {
  const count = fields.record.alts.length;
  const fractions = fields.list("FREQ", count, "percent");
  return { total: fields.one("DP"), ref: fields.one("RD"), alts: fields.list("AD", count), fractions };
}

function strelkaSomatic(fields: SampleFields): AlleleDepths {
  const { record } = fields;
  const tier1 = (key: string): Figure => fields.list(key, 2)[0];
  const isIndel = fields.has("TIR");
  const ref = tier1(isIndel ? "TAR" : `${record.ref}U`);
  const indelCounts = isIndel && record.alts.length === 1 ? [tier1("TIR")] : [];
  const alts = isIndel ? indelCounts : record.alts.map((alt) => tier1(`${alt}U`));
  return { total: fields.one("DP"), ref, alts, fractions: alts.map((alt) => ratio(alt, sum([ref, alt]))) };
}

/** Read pairs and split reads are support, not depth, so they give no total and no fraction. */
function manta(fields: SampleFields): AlleleDepths {
  const length = fields.record.alts.length + 1;
  const lists = ["PR", "SR"].filter((key) => fields.has(key)).map((key) => fields.list(key, length));
  const [ref, ...alts] = Array.from({ length }, (_, allele) => sum(lists.map((list) => list[allele])));
  return { ref, alts, fractions: [], split: fields.has("SR") ? lists.at(-1)!.slice(1) : undefined };
}

/** bcftools without AD, and LoFreq. */
function siteCounts(fields: SampleFields, site: SiteRules): AlleleDepths {
  const total = fields.one("DP") ?? fields.infoList("DP", 1)[0];
  const depths = strandCounts(fields, total, fields.infoList("DP4", 4));
  if (!site.afIsReadFraction || fields.record.info("AF") === undefined) return depths;
  return { ...depths, fractions: fields.infoList("AF", fields.record.alts.length, "fraction") };
}

function strandCounts(fields: SampleFields, total: Figure, dp4: Figure[]): AlleleDepths {
  // DP4 pools the reads of all ALTs.
  if (fields.record.alts.length > 1) return withFractions(fields, total, undefined, []);
  return withFractions(fields, total, sum([dp4[0], dp4[1]]), [sum([dp4[2], dp4[3]])]);
}

function totalDepth(fields: SampleFields): Figure {
  return fields.one("DP") ?? fields.one("DPI");
}

/** The caller's own fraction wins: on a line that was already split, the counts leave out the other alleles. */
function withFractions(fields: SampleFields, total: Figure, ref: Figure, alts: Figure[]): AlleleDepths {
  const own = fields.has("AF") ? "AF" : fields.has("VAF") ? "VAF" : undefined;
  if (own) return { total, ref, alts, fractions: fields.list(own, fields.record.alts.length, "fraction") };
  const reads = sum([ref, ...alts]);
  return { total, ref, alts, fractions: alts.map((alt) => ratio(alt, reads)) };
}

function sum(figures: Figure[]): Figure {
  let total = 0;
  for (const figure of figures) {
    if (figure === undefined) return undefined;
    total += figure;
  }
  return total;
}

function ratio(part: Figure, whole: Figure): Figure {
  return part === undefined || !whole ? undefined : part / whole;
}

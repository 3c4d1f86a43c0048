import type { Allele } from "../../../contract/effects.ts";
import type { Evidence, GnomadDoubt, GnomadFrequency } from "../../../contract/evidence.ts";
import type { SiteTable } from "../sites/site_table.ts";
import { ALL, type GnomadRecord, LARGE_POPULATIONS, parseGnomadRecord } from "./gnomad_record.ts";

export interface GnomadCoverage {
  /** Filtered records included: they too show that gnomAD looked here. */
  records: number;
  /** The median over those records, where they give one. A low one means that few people were read here. */
  alleleNumber?: number;
}

type Counts = GnomadRecord["counts"][number];

/** ClinGen's least number of alleles for judging a population's frequency. */
export const MIN_ALLELE_NUMBER = 2000;
/** In a smaller group, this many carriers are no accident of sampling. One in four alleles is. */
const MIN_ALLELE_COUNT = 5;
const NEAR_BASES = 50;

export class Gnomad {
  readonly #table: SiteTable;

  constructor(table: SiteTable) {
    this.#table = table;
  }

  /** Gives no field where gnomAD looked and does not list the allele. */
  find(allele: Allele): Pick<Evidence, "gnomad" | "gnomadDoubt" | "gnomadUncovered"> {
    const records = this.#table.find(allele).map(parseGnomadRecord);
    if (records.length === 0) {
      return this.#near(allele.contig, allele.position).next().done ? { gnomadUncovered: true } : {};
    }
    const passed = records.filter((record) => record.filters.length === 0);
    const gnomad = frequencyOf(passed);
    return gnomad ? { gnomad } : { gnomadDoubt: doubtOf(records, passed) };
  }

  /**
   * What gnomAD holds near a site. Nothing means that the installed files do not
   * reach here, so an allele without a record cannot be called absent from gnomAD.
   */
  coverageNear(contig: string, position: number): GnomadCoverage | undefined {
    const sites = [...this.#near(contig, position)];
    if (sites.length === 0) return undefined;
    const numbers = sites.flatMap(({ payload }) => parseGnomadRecord(payload).counts[0]?.alleleNumber ?? []);
    return { records: sites.length, alleleNumber: numbers.sort((a, b) => a - b)[numbers.length >> 1] };
  }

  #near(contig: string, position: number): ReturnType<SiteTable["within"]> {
    return this.#table.within(contig, position - NEAR_BASES, position + NEAR_BASES);
  }
}

function frequencyOf(records: GnomadRecord[]): GnomadFrequency | undefined {
  const [all, ...populations] = addCounts(records);
  if (all && !isReliable(all)) return undefined;
  let highest: GnomadRecord["stated"];
  const consider = (population: string, frequency: number): void => {
    if (!highest || frequency > highest.frequency) highest = { population, frequency };
  };
  if (all) {
    consider(all.population, all.alleleCount / all.alleleNumber);
    for (const counts of populations) {
      if (!LARGE_POPULATIONS.includes(counts.population) || !isReliable(counts)) continue;
      consider(counts.population, counts.alleleCount / counts.alleleNumber);
    }
  }
  let homozygotes: number | undefined;
  for (const { stated, homozygotes: count } of records) {
    if (stated && (!all || stated.population !== ALL)) consider(stated.population, stated.frequency);
    if (count !== undefined) homozygotes = (homozygotes ?? 0) + count;
  }
  if (!highest) return undefined;
  return {
    maxAf: Number(highest.frequency.toPrecision(6)),
    population: highest.population,
    alleleCount: all?.alleleCount,
    alleleNumber: all?.alleleNumber,
    homozygotes,
    populations: populations.length === 0
      ? undefined
      : populations.filter((counts) => counts.alleleCount > 0),
  };
}

function doubtOf(records: GnomadRecord[], passed: GnomadRecord[]): GnomadDoubt {
  const all: Counts | undefined = addCounts(passed.length > 0 ? passed : records)[0];
  return {
    reason: passed.length > 0 ? "few_alleles" : "filtered",
    filters: [...new Set(records.flatMap((record) => record.filters))],
    alleleCount: all?.alleleCount,
    alleleNumber: all?.alleleNumber,
  };
}

/** Adds up data sets, population by population; `all` comes first. */
function addCounts(records: GnomadRecord[]): Counts[] {
  if (records.length === 1) return records[0].counts;
  const sums = new Map<string, Counts>();
  for (const { population, alleleCount, alleleNumber } of records.flatMap((record) => record.counts)) {
    const sum = sums.get(population) ?? { population, alleleCount: 0, alleleNumber: 0 };
    sum.alleleCount += alleleCount;
    sum.alleleNumber += alleleNumber;
    sums.set(population, sum);
  }
  return [...sums.values()];
}

function isReliable({ alleleCount, alleleNumber }: Counts): boolean {
  return alleleNumber >= MIN_ALLELE_NUMBER || alleleCount >= MIN_ALLELE_COUNT;
}

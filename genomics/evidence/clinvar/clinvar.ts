import type { Allele } from "../../../contract/effects.ts";
import type { ClinvarRecord } from "../../../contract/evidence.ts";
import { headerValues } from "../../formats/vcf/vcf_header.ts";
import type { SiteTable } from "../sites/site_table.ts";
import type { VcfFormat } from "../sites/vcf_reader.ts";
import {
  parseConditions,
  parseConflicts,
  parseSignificance,
  readable,
  reviewStars,
} from "./clinvar_terms.ts";

export interface ClinvarEntry {
  allele: Allele;
  record: ClinvarRecord;
  /** As `rs80357906`. */
  rsId?: string;
}

export interface RatedAllele {
  allele: Allele;
  /** 1, 2, 4 or 5. */
  value: number;
}

type Rating = ReturnType<typeof parseSignificance> & Pick<ClinvarRecord, "stars" | "reviewStatus">;

/** By significance and review status, of which a release has a few hundred pairs. */
const ratings = new Map<string, Rating>();

const KEPT = ["ALLELEID", "RS", "CLNSIG", "CLNREVSTAT", "CLNSIGCONF", "CLNDN", "ONC"];

/** The payload is the variation id and the `KEPT` values, in ClinVar's own words. */
export const CLINVAR_FORMAT: VcfFormat = {
  expected: "ClinVar's CLNSIG or ALLELEID",
  release: (header) => headerValues(header, "fileDate")[0],
  payload(record) {
    if (!record.info("ALLELEID") && !record.info("CLNSIG")) return undefined;
    return [record.id, ...KEPT.map((key) => record.info(key) ?? "")].join("\t");
  },
};

export class Clinvar {
  readonly #table: SiteTable;

  constructor(table: SiteTable) {
    this.#table = table;
  }

  find(allele: Allele): ClinvarEntry | undefined {
    const payloads = this.#table.find(allele);
    return payloads.length === 0 ? undefined : entryOf(allele, payloads);
  }

  /** One entry for each normalised allele whose position is from `start` to `end`, inclusive, in order. */
  within(contig: string, start: number, end: number): ClinvarEntry[] {
    const byAllele = Map.groupBy(
      this.#table.within(contig, start, end),
      ({ allele }) => `${allele.position} ${allele.ref} ${allele.alt}`,
    );
    return [...byAllele.values()].map((sites) => entryOf(sites[0].allele, sites.map((site) => site.payload)));
  }

  /**
   * As `within`, but only the wanted alleles, and only those that are benign, likely benign, likely pathogenic or
   * pathogenic with a star or more. It reads no conditions, which makes it several times faster.
   */
  ratedWithin(
    contig: string,
    start: number,
    end: number,
    isWanted: (allele: Allele) => boolean,
  ): RatedAllele[] {
    const byAllele = Map.groupBy(
      this.#table.within(contig, start, end).filter(({ allele }) => isWanted(allele)),
      ({ allele }) => `${allele.position} ${allele.ref} ${allele.alt}`,
    );
    return [...byAllele.values()].flatMap((sites) => {
      const { allele, payload } = sites[0];
      const [, , , significance, status] = payload.split("\t", 5);
      const { value, stars, lowPenetrance } = sites.length === 1
        ? ratingOf(significance, status)
        : entryOf(allele, sites.map((site) => site.payload)).record;
      return stars > 0 && value !== 0 && value !== 3 && !lowPenetrance ? [{ allele, value }] : [];
    });
  }
}

function ratingOf(significance: string, status: string): Rating {
  const key = `${significance}\t${status}`;
  let rating = ratings.get(key);
  if (!rating) {
    const reviewStatus = readable(status);
    const words = significance === "" || significance === "." ? "No germline classification" : significance;
    ratings.set(
      key,
      rating = { ...parseSignificance(words), stars: reviewStars(reviewStatus), reviewStatus },
    );
  }
  return rating;
}

/** Of several records the best reviewed leads, and among equals the more pathogenic. */
function entryOf(allele: Allele, payloads: string[]): ClinvarEntry {
  const parsed = payloads.map(parsePayload);
  const [record, ...rest] = parsed.map(({ record }) => record).sort((a, b) =>
    Number(isClassified(b)) - Number(isClassified(a)) || b.stars - a.stars || concern(b) - concern(a)
  );
  if (rest.length > 0) {
    record.others = rest.map(({ variationId, significance, value, stars }) => ({
      variationId,
      significance,
      value,
      stars,
    }));
  }
  return { allele, record, rsId: parsed.find(({ rsId }) => rsId)?.rsId };
}

function isClassified(record: ClinvarRecord): boolean {
  return record.value > 0 || record.conflicting;
}

/** A conflict stands between uncertain and likely pathogenic. */
function concern(record: ClinvarRecord): number {
  return record.conflicting ? 3.5 : record.value;
}

function parsePayload(payload: string): Omit<ClinvarEntry, "allele"> {
  const [id, alleleId, rs, significance, status, conflicts, conditions, oncogenicity] = payload.split("\t");
  const record: ClinvarRecord = {
    variationId: parseInt(id) || undefined,
    alleleId: parseInt(alleleId) || undefined,
    ...ratingOf(significance, status),
    conflicts: parseConflicts(conflicts),
    conditions: parseConditions(conditions),
  };
  if (oncogenicity) record.oncogenicity = readable(oncogenicity);
  const rsNumber = /\d+/.exec(rs)?.[0];
  return { record, rsId: rsNumber && `rs${rsNumber}` };
}

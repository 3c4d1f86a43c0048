import type { CallSupport } from "../../../contract/calls.ts";
import { InputError } from "../input_error.ts";
import type { InputWarnings } from "../input_warnings.ts";
import { quote } from "../quote.ts";
import { alleleDepths, type SiteRules, siteRules } from "./allele_depths.ts";
import { type AltKind, altKind } from "./alt_kind.ts";
import { type AlleleGenotype, splitGenotype } from "./genotype.ts";
import { SampleFields } from "./sample_fields.ts";
import { type SetAsideReason, whySetAside } from "./set_aside.ts";
import type { VcfHeader } from "./vcf_header.ts";
import type { VcfRecord } from "./vcf_record.ts";

/** One ALT allele of one line in one sample, as written: not trimmed, and whether or not the sample carries it. */
export interface AlleleCall {
  record: VcfRecord;
  alt: string;
  support: CallSupport;
  /** Absent for a call that an import keeps. */
  setAside?: SetAsideReason;
}

const MAX_CACHED = 1000;
const MAX_ALTS = 10_000;

/** Reads calls from the records of one file. Depth and fraction are taken before the alleles are split. */
export class CallReader {
  readonly #site: SiteRules;
  // A file repeats a handful of FORMAT and GT strings, so each is parsed once.
  readonly #formats = new Map<string, Map<string, number>>();
  readonly #genotypes = new Map<string, AlleleGenotype[]>();

  constructor(readonly header: VcfHeader, readonly warnings: InputWarnings) {
    this.#site = siteRules(header);
  }

  /** One entry for each ALT but a gVCF's placeholder. `sample` is 0 for a file with no sample column. */
  read(record: VcfRecord, sample: number): AlleleCall[] {
    const kinds = this.#kinds(record);
    if (kinds.every((kind) => kind === "placeholder")) return [];

    const fields = this.#fields(record, sample);
    const genotypes = this.#split(record, fields.text("GT"));
    const depths = alleleDepths(fields, this.#site);
    const abq = fields.list("ABQ", kinds.length, "score");
    const genotypeQuality = fields.one("GQ", "score");
    const filters = parseFilters(record.filter);
    const flaggedSplit = record.info("SR") === "";

    const calls: AlleleCall[] = [];
    kinds.forEach((kind, index) => {
      if (kind === "placeholder") return;
      const alt = record.alts[index];
      const genotype = genotypes?.[index];
      const support: CallSupport = {
        genotype: genotype?.text,
        zygosity: genotype?.zygosity ?? "unknown",
        depth: depths.total,
        refDepth: depths.ref,
        altDepth: depths.alts[index],
        vaf: depths.fractions[index],
        quality: record.qual,
        genotypeQuality,
        abq: abq[index],
        splitReads: flaggedSplit || (depths.split?.[index] ?? 0) > 0,
        filters,
      };
      const setAside = whySetAside({ alt, kind, genotype, support, fields });
      if (!setAside && support.altDepth === undefined && support.vaf === undefined) this.#warnNoDepth(record);
      calls.push({ record, alt, support, setAside });
    });
    return calls;
  }

  #kinds(record: VcfRecord): AltKind[] {
    if (record.alts.length > MAX_ALTS) {
      this.#refuse(record, "the line has over 10,000 ALT alleles. Split it.");
    }
    return record.alts.map((alt) => {
      const kind = altKind(alt)!;
      // A code that REF shares was copied from the genome; any other leaves the called base open.
      const code = kind === "bases" && alt.match(/[^ACGTN]/g)?.find((base) => !record.ref.includes(base));
      if (code) this.#refuse(record, `ALT ${quote(alt)} holds the ambiguity code ${code}. List each allele.`);
      return kind;
    });
  }

  #fields(record: VcfRecord, sample: number): SampleFields {
    if (this.header.samples.length === 0) return new SampleFields(record, new Map(), [], this.warnings);
    const keys = this.#formats.get(record.format) ?? this.#parseFormat(record);
    const values = record.sampleText(sample).trim().split(":");
    if (values.length > keys.size) {
      this.#refuse(
        record,
        `sample ${
          quote(this.header.samples[sample])
        } has ${values.length} values but FORMAT names ${keys.size}. ` +
          "Correct the line.",
      );
    }
    return new SampleFields(record, keys, values, this.warnings);
  }

  #parseFormat(record: VcfRecord): Map<string, number> {
    const names = record.format.split(":");
    const keys = new Map(names.map((name, index) => [name, index]));
    if (keys.has("") || keys.size < names.length) {
      this.#refuse(record, `FORMAT ${quote(record.format)} has an empty or repeated key. Correct the line.`);
    }
    if (this.#formats.size < MAX_CACHED) this.#formats.set(record.format, keys);
    return keys;
  }

  #split(record: VcfRecord, gt: string | undefined): AlleleGenotype[] | undefined {
    if (gt === undefined) return undefined;
    const count = record.alts.length;
    const key = count === 1 ? gt : `${gt}\t${count}`;
    const cached = this.#genotypes.get(key);
    if (cached) return cached;
    const genotypes = splitGenotype(gt, count);
    if (!genotypes) {
      this.#refuse(
        record,
        `GT ${quote(gt)} is not a genotype of the alleles 0 to ${count}. Correct the line.`,
      );
    }
    if (this.#genotypes.size < MAX_CACHED) this.#genotypes.set(key, genotypes);
    return genotypes;
  }

  #warnNoDepth(record: VcfRecord): void {
    const cause = "no known field gives the reads of the ALT allele, so its depth and fraction stay empty.";
    this.warnings.add(record.line, cause);
  }

  #refuse(record: VcfRecord, cause: string): never {
    throw InputError.at(this.warnings.fileName, record.line, cause);
  }
}

function parseFilters(filter: string): string[] | undefined {
  if (filter === "PASS") return [];
  if (filter === ".") return undefined;
  const names = new Set(filter.split(";").map((name) => name.trim()).filter((name) => name && name !== "."));
  return names.size === 0 ? undefined : [...names].filter((name) => name.toUpperCase() !== "PASS");
}

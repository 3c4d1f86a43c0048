import type { CnvKind } from "../../contract/cnv_words.ts";
import { contigKey } from "../../contract/contigs.ts";
import type { MeasuredCnv } from "../cnv/describe_cnv.ts";
import type { AlleleCall } from "../formats/vcf/call_reader.ts";
import { SET_ASIDE } from "../formats/vcf/set_aside.ts";
import type { VcfRecord } from "../formats/vcf/vcf_record.ts";

/** `<CNV:TR>` is a tandem repeat's length, not a change in dosage. */
const COPY_NUMBER_ALT = /^[ACGTN]?<(DEL|DUP|CNV)(?!:TR)(?::[^>]*)?>$/i;
const MAX_POSITION = 2 ** 31 - 1;

/** Collects one sample's `<DEL>`, `<DUP>` and `<CNV>` records. */
export class CnvRecords {
  readonly found = new Map<string, MeasuredCnv>();

  constructor(private readonly sample: number) {}

  /** Gives the allele back, with its place in the account changed if it was taken. */
  take(allele: AlleleCall, contig: string): AlleleCall {
    const symbol = allele.setAside === SET_ASIDE.symbolic &&
      COPY_NUMBER_ALT.exec(allele.alt)?.[1].toUpperCase();
    if (!symbol) return allele;
    const { record, support } = allele;
    // POS is the base before the change.
    const [start, end] = [record.position + 1, endOf(allele)];
    if (!Number.isInteger(end) || end < start || end > MAX_POSITION) return allele;

    const copyNumber = this.#copyNumber(record);
    const byCopies = kindOf(copyNumber, contig);
    const cnvKind = symbol === "DEL" ? "deletion" : symbol === "DUP" ? "duplication" : byCopies;
    const isOpen = !support.genotype?.includes("1");
    if (isOpen && byCopies !== "cnv" && byCopies !== cnvKind) {
      return { ...allele, setAside: SET_ASIDE.notCarried };
    }

    const notes = [
      support.filters?.length ? `It fails the VCF's filter: ${support.filters.join(", ")}.` : "",
      isOpen ? "The VCF gives this sample no genotype for it." : `The VCF's genotype is ${support.genotype}.`,
      record.info("IMPRECISE") === undefined ? "" : "Its ends are imprecise.",
    ].filter(Boolean);
    const key = `${contig}:${start}-${end} ${cnvKind}`;
    const first = this.found.get(key);
    if (first) {
      first.notes = [...new Set([...first.notes, "The VCF lists it more than once.", ...notes])];
      return { ...allele, setAside: SET_ASIDE.duplicate };
    }
    this.found.set(key, {
      cnvKind,
      contig,
      start,
      end,
      copyNumber: copyNumber ?? (cnvKind === "deletion" && support.zygosity === "hom" ? 0 : null),
      normalCopyNumber: null,
      readRatio: amount(record.info("FOLD_CHANGE")),
      readsObserved: null,
      readsExpected: null,
      binCount: amount(record.info("PROBES")),
      bayesFactor: null,
      source: "vcf",
      notes,
    });
    return { ...allele, setAside: SET_ASIDE.copyNumber };
  }

  /** FORMAT's, which is the sample's total. INFO's is that of one allele. */
  #copyNumber(record: VcfRecord): number | null {
    return amount(record.sampleValue(this.sample, "CN"));
  }
}

/** Each ALT may have a length of its own, where END is that of the longest. */
function endOf({ record, alt }: AlleleCall): number {
  const length = amount(record.info("SVLEN")?.split(",")[record.alts.indexOf(alt)]?.replace("-", ""));
  const byLength = length ? record.position + length : null;
  const written = amount(record.info("END"));
  return (record.alts.length > 1 ? byLength ?? written : written ?? byLength) ?? NaN;
}

/** One or two copies of a sex chromosome may be a loss, a gain or neither. */
function kindOf(copies: number | null, contig: string): CnvKind {
  if (copies === null) return "cnv";
  if (copies > 2) return "duplication";
  return copies < (["X", "Y"].includes(contigKey(contig)) ? 1 : 2) ? "deletion" : "cnv";
}

function amount(text: string | undefined): number | null {
  return text && /^\d+(\.\d+)?$/.test(text) ? Number(text) : null;
}

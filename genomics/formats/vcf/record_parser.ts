import { counted } from "../../../contract/format.ts";
import { InputError } from "../input_error.ts";
import type { InputWarnings } from "../input_warnings.ts";
import { quote } from "../quote.ts";
import { altKind, BASES } from "./alt_kind.ts";
import type { VcfHeader } from "./vcf_header.ts";
import { VcfRecord } from "./vcf_record.ts";

const MAX_POSITION = 2 ** 31 - 1;
const CONTIG = /^(?:[!-;=?-~]+|<[!-;=?-~]+>)$/;

/** Splits data lines and refuses those whose columns, place or alleles cannot be trusted. */
export class RecordParser {
  #contig?: string;
  #line = 0;

  constructor(readonly header: VcfHeader, readonly warnings: InputWarnings) {}

  /** Gives nothing for a blank line. */
  parse(text: string, line: number): VcfRecord | undefined {
    this.#line = line;
    if (text.includes("\0")) {
      this.#refuse("the line holds zero bytes, as a failed copy leaves. Copy the file again.");
    }
    // Finding each tab takes half the time of split(), and leaves the sample columns uncut.
    const pos = text.indexOf("\t") + 1;
    const id = pos && text.indexOf("\t", pos) + 1;
    const ref = id && text.indexOf("\t", id) + 1;
    const alt = ref && text.indexOf("\t", ref) + 1;
    const qual = alt && text.indexOf("\t", alt) + 1;
    const filter = qual && text.indexOf("\t", qual) + 1;
    const info = filter && text.indexOf("\t", filter) + 1;
    if (info === 0 || pos === 1 || text[0] === "#") {
      if (text.trim() === "") return undefined;
      if (text[0] === "#") {
        this.#refuse("a header line stands among the records. To join VCFs, use `bcftools concat`.");
      }
      if (info === 0) this.#refuseColumns(text);
    }
    const format = text.indexOf("\t", info) + 1;
    this.#checkSampleColumns(text, format);
    return new VcfRecord(
      line,
      text,
      this.#parseContig(text.slice(0, pos - 1)),
      this.#parsePosition(text, pos, id - 1),
      text.slice(id, ref - 1),
      this.#parseRef(text.slice(ref, alt - 1)),
      this.#parseAlts(text.slice(alt, qual - 1)),
      this.#parseQual(text.slice(qual, filter - 1)),
      text.slice(filter, info - 1) || ".",
      format ? text.slice(info, format - 1) : text.slice(info).trimEnd(),
      format ? text.slice(format) : "",
    );
  }

  #checkSampleColumns(text: string, format: number): void {
    const samples = this.header.samples.length;
    let extra = format;
    for (let column = 0; column < (samples && samples + 1); column++) {
      if (extra === 0) this.#refuseColumns(text);
      extra = text.indexOf("\t", extra) + 1;
    }
    if (extra === 0) return;
    const surplus = text.slice(extra).trim();
    // Dropping all samples from a file can leave a lone FORMAT of ".".
    if (surplus !== "" && surplus !== ".") this.#refuseColumns(text);
  }

  #parseContig(contig: string): string {
    if (contig === this.#contig) return this.#contig;
    if (!CONTIG.test(contig)) this.#refuse(`CHROM ${quote(contig)} is not a contig name. Correct the line.`);
    return this.#contig = contig;
  }

  #parsePosition(text: string, start: number, end: number): number {
    let position = start < end ? 0 : NaN;
    for (let at = start; at < end; at++) {
      const digit = text.charCodeAt(at) - 48;
      position = digit >= 0 && digit <= 9 ? position * 10 + digit : NaN;
    }
    if (position <= MAX_POSITION) return position;
    this.#refuse(
      `POS ${quote(text.slice(start, end))} is not a position. Write it as a whole number, in digits.`,
    );
  }

  #parseRef(ref: string): string {
    if (isBase(ref)) return ref;
    if (!BASES.test(ref)) this.#refuse(`REF ${quote(ref)} is not a run of bases. Correct the line.`);
    return ref.toUpperCase();
  }

  #parseAlts(text: string): string[] {
    if (isBase(text)) return [text];
    if (text === ".") return [];
    return text.split(",").map((alt) => {
      const kind = altKind(alt);
      if (kind) return kind === "bases" ? alt.toUpperCase() : alt;
      this.#refuse(`ALT ${quote(text)} is not a list of bases, <symbols> or breakends. Correct the line.`);
    });
  }

  #parseQual(text: string): number | undefined {
    if (text === "." || text === "") return undefined;
    const qual = Number(text);
    if (Number.isFinite(qual)) return qual;
    if (/^[-+]?(inf|infinity|nan)$/i.test(text)) return undefined;
    this.#refuse(
      `QUAL ${quote(text)} is not a number. Write a number with a decimal point, or "." for none.`,
    );
  }

  #refuseColumns(text: string): never {
    const samples = this.header.samples.length;
    const found = text.split("\t").length;
    this.#refuse(
      `the line has ${counted(found, "tab-separated column")} but the header has ` +
        `${samples ? samples + 9 : 8}. The file is cut short or was edited: copy it again.`,
    );
  }

  #refuse(cause: string): never {
    throw InputError.at(this.warnings.fileName, this.#line, cause);
  }
}

function isBase(text: string): boolean {
  return text === "A" || text === "C" || text === "G" || text === "T";
}

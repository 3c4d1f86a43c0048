const SEMICOLON = 59;
const EQUALS = 61;

/** One data line. INFO and the sample columns stay text until asked for: most readers need few of their keys. */
export class VcfRecord {
  #columns?: string[];

  constructor(
    readonly line: number,
    /** The whole line, as written. */
    readonly text: string,
    readonly contig: string,
    readonly position: number,
    /** As written; `.` for none. */
    readonly id: string,
    /** In upper case, as are the ALTs that are spelled in bases. */
    readonly ref: string,
    /** Empty for ALT `.`. */
    readonly alts: string[],
    /** Absent for `.`, and for a value that is not finite. */
    readonly qual: number | undefined,
    /** As written; `.` for not filtered. */
    readonly filter: string,
    readonly infoText: string,
    /** FORMAT and the sample columns, tab-separated; empty when there are none. */
    readonly samplesText: string,
  ) {}

  /** An INFO value as written, `""` for a flag, or nothing when the key is absent. */
  info(key: string): string | undefined {
    const text = this.infoText;
    for (let at = text.indexOf(key); at >= 0 && at < text.length; at = text.indexOf(key, at + 1)) {
      if (at > 0 && text.charCodeAt(at - 1) !== SEMICOLON) continue;
      const after = at + key.length;
      if (after === text.length || text.charCodeAt(after) === SEMICOLON) return "";
      if (text.charCodeAt(after) !== EQUALS) continue;
      const end = text.indexOf(";", after);
      return text.slice(after + 1, end < 0 ? text.length : end);
    }
    return undefined;
  }

  /** The FORMAT column, as `GT:AD:DP`. */
  get format(): string {
    return this.#column(0);
  }

  /** A sample's column as written. `sample` indexes the header's samples. */
  sampleText(sample: number): string {
    return this.#column(sample + 1);
  }

  /** One FORMAT value of a sample as written, or nothing when the line does not give it. */
  sampleValue(sample: number, key: string): string | undefined {
    return this.sampleText(sample).split(":")[this.format.split(":").indexOf(key)];
  }

  #column(index: number): string {
    return (this.#columns ??= this.samplesText.split("\t"))[index] ?? "";
  }
}

import { contigKey } from "../../contract/contigs.ts";
import { COLUMN, type ModelFile, readModelFile, ROW_WORDS, transcriptAt } from "./model_file.ts";
import type { Transcript } from "./transcript.ts";

export type { Transcript };

const CACHED_TRANSCRIPTS = 4096;

/** A compiled gene model. Transcripts stay packed until they are asked for. */
export class GeneModel {
  readonly #file: ModelFile;
  readonly #contigs = new Map<string, { from: number; to: number }>();
  readonly #built = new Map<number, Transcript>();
  #rowsByGene?: Map<string, number[]>;

  static open(path: string): GeneModel {
    return new GeneModel(readModelFile(path));
  }

  private constructor(file: ModelFile) {
    this.#file = file;
    for (const contig of file.contigs) this.#contigs.set(contigKey(contig.name), contig);
    for (const contig of file.contigs) this.#contigs.set(contig.name, contig);
  }

  /** 1-based and inclusive; in the order of preference for showing. */
  overlapping(contig: string, start: number, end: number): Transcript[] {
    const range = this.#contigs.get(contig) ?? this.#contigs.get(contigKey(contig));
    if (!range) return [];
    let low = range.from;
    for (let high = range.to; low < high;) {
      const middle = (low + high) >> 1;
      if (this.#cell(middle, COLUMN.furthestEnd) < start) low = middle + 1;
      else high = middle;
    }
    const rows: number[] = [];
    for (let row = low; row < range.to && this.#cell(row, COLUMN.start) <= end; row++) {
      if (this.#cell(row, COLUMN.end) >= start) rows.push(row);
    }
    return this.#transcripts(rows);
  }

  /** In the order of preference for showing. */
  transcriptsOf(gene: string): Transcript[] {
    const { table, genes } = this.#file;
    this.#rowsByGene ??= Map.groupBy(
      new Array(table.length / ROW_WORDS - 1).keys(),
      (row) => genes[this.#cell(row, COLUMN.gene)],
    );
    return this.#transcripts(this.#rowsByGene.get(gene) ?? []);
  }

  geneSymbols(): string[] {
    return [...this.#file.genes];
  }

  #cell(row: number, column: number): number {
    return this.#file.table[row * ROW_WORDS + column];
  }

  #transcripts(rows: number[]): Transcript[] {
    if (rows.length > 1) {
      rows.sort((a, b) => this.#cell(a, COLUMN.preference) - this.#cell(b, COLUMN.preference));
    }
    return rows.map((row) => this.#transcript(row));
  }

  #transcript(row: number): Transcript {
    let transcript = this.#built.get(row);
    if (!transcript) {
      if (this.#built.size >= CACHED_TRANSCRIPTS) this.#built.delete(this.#built.keys().next().value!);
      this.#built.set(row, transcript = transcriptAt(this.#file, row));
    }
    return transcript;
  }
}

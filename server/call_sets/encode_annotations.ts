import type { Annotation } from "../../contract/annotation.ts";
import { copyField } from "../db/copy_text.ts";
import { searchTerms } from "../lab_calls/search_terms.ts";
import { summarise } from "./annotation_summary.ts";

/** A list of annotations, ready for `storeAnnotations` to pick from without parsing any. */
export interface EncodedAnnotations {
  /** Each one's summary and search terms, as fields of COPY. Empty where there is no annotation. */
  fields: string[];
  /** Each one whole, as a line of JSON. */
  lines: Uint8Array;
  /** Where each line ends. */
  ends: number[];
}

const FIRST_BYTES = 64 * 1024;
const MOST_BYTES_PER_CHARACTER = 3;
const NEWLINE = 10;
const UTF8 = new TextEncoder();

/** Encodes annotations one by one, so that none has to be kept until its batch is full. */
export class AnnotationEncoder {
  #fields: string[] = [];
  #ends: number[] = [];
  #lines = new Uint8Array(FIRST_BYTES);

  add(annotation: Annotation | undefined): void {
    let end = this.#ends.at(-1) ?? 0;
    if (annotation) {
      const json = JSON.stringify(annotation);
      const needed = end + MOST_BYTES_PER_CHARACTER * json.length + 1;
      if (needed > this.#lines.length) this.#lines = new Uint8Array(this.#lines.buffer.transfer(2 * needed));
      end += UTF8.encodeInto(json, this.#lines.subarray(end)).written;
      this.#lines[end++] = NEWLINE;
    }
    this.#ends.push(end);
    this.#fields.push(
      annotation
        ? `${copyField(JSON.stringify(summarise(annotation)))}\t${copyField(searchTerms(annotation))}`
        : "",
    );
  }

  /** Those added since the last take. Their `lines` hold only until the next is added. */
  take(): EncodedAnnotations {
    const ends = this.#ends.splice(0);
    return { fields: this.#fields.splice(0), lines: this.#lines.subarray(0, ends.at(-1) ?? 0), ends };
  }
}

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

const USUAL_BYTES = 4096;
const MOST_BYTES_PER_CHARACTER = 3;
const NEWLINE = 10;

export function encodeAnnotations(annotations: (Annotation | undefined)[]): EncodedAnnotations {
  const encoder = new TextEncoder();
  let lines = new Uint8Array(USUAL_BYTES * annotations.length);
  let end = 0;
  const ends = annotations.map((annotation) => {
    if (!annotation) return end;
    const json = JSON.stringify(annotation);
    const needed = end + MOST_BYTES_PER_CHARACTER * json.length + 1;
    if (needed > lines.length) lines = new Uint8Array(lines.buffer.transfer(2 * needed));
    end += encoder.encodeInto(json, lines.subarray(end)).written;
    lines[end] = NEWLINE;
    return ++end;
  });
  const fields = annotations.map((annotation) =>
    annotation
      ? `${copyField(JSON.stringify(summarise(annotation)))}\t${copyField(searchTerms(annotation))}`
      : ""
  );
  return { fields, lines: lines.subarray(0, end), ends };
}

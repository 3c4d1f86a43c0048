/** From `start` up to, but without, `end`. */
export interface ByteRange {
  start: number;
  end: number;
}

/** Reads a `Range` header. Anything but one well-formed range gives nothing, and is answered with the whole file. */
export function byteRange(header: string | null, size: number): ByteRange | "unsatisfiable" | undefined {
  const [, first, last] = /^bytes=(\d*)-(\d*)$/i.exec(header?.trim() ?? "") ?? [];
  if (!first && !last) return undefined;
  if (first && last && Number(last) < Number(first)) return undefined;
  const start = first ? Number(first) : Math.max(0, size - Number(last));
  const end = first && last ? Math.min(size, Number(last) + 1) : size;
  return start < end ? { start, end } : "unsatisfiable";
}

const COMPLEMENT: Record<string, string> = { A: "T", C: "G", G: "C", T: "A" };

/** Upper-case bases only: not `*`, `<DEL>` or a breakend. */
export function isSequence(text: string): boolean {
  return /^[ACGTN]+$/.test(text);
}

/** Any letter but A, C, G and T becomes N. */
export function reverseComplement(bases: string): string {
  if (bases.length === 1) return COMPLEMENT[bases] ?? "N";
  const reversed = new Array<string>(bases.length);
  for (let i = 0; i < bases.length; i++) reversed[i] = COMPLEMENT[bases[bases.length - 1 - i]] ?? "N";
  return reversed.join("");
}

export function sharedPrefixLength(a: string, b: string): number {
  const limit = Math.min(a.length, b.length);
  let length = 0;
  while (length < limit && a.charCodeAt(length) === b.charCodeAt(length)) length++;
  return length;
}

/** The length of the shared end, leaving the first `reserved` letters of both alone. */
export function sharedSuffixLength(a: string, b: string, reserved = 0): number {
  const limit = Math.min(a.length, b.length) - reserved;
  let length = 0;
  while (length < limit && a.charCodeAt(a.length - 1 - length) === b.charCodeAt(b.length - 1 - length)) {
    length++;
  }
  return length;
}

const COMPLEMENT = Uint8Array.from(
  { length: 128 },
  (_, code) => "NTGCA".charCodeAt("ACGT".indexOf(String.fromCharCode(code)) + 1),
);
const UNKNOWN = COMPLEMENT[0];
const SHORT = 32;
const DECODER = new TextDecoder();

/** Upper-case bases only: not `*`, `<DEL>` or a breakend. */
export function isSequence(text: string): boolean {
  return /^[ACGTN]+$/.test(text);
}

/** Any letter but A, C, G and T becomes N. */
export function reverseComplement(bases: string): string {
  if (bases.length > SHORT) {
    const codes = new Uint8Array(bases.length);
    for (let i = 0; i < bases.length; i++) {
      codes[i] = COMPLEMENT[bases.charCodeAt(bases.length - 1 - i)] ?? UNKNOWN;
    }
    return DECODER.decode(codes);
  }
  let reversed = "";
  for (let i = bases.length - 1; i >= 0; i--) {
    reversed += String.fromCharCode(COMPLEMENT[bases.charCodeAt(i)] ?? UNKNOWN);
  }
  return reversed;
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

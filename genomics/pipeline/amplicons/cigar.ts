export type Cigar = [length: number, operation: string][];

export function parseCigar(text: string): Cigar {
  const cigar: Cigar = [];
  for (let i = 0, length = 0; i < text.length; i++) {
    const code = text.charCodeAt(i);
    if (code <= 57) length = length * 10 + code - 48;
    else {
      cigar.push([length, text[i]]);
      length = 0;
    }
  }
  return cigar;
}

export function referenceLength(cigar: Cigar): number {
  return cigar.reduce((sum, [length, operation]) => "MDN=X".includes(operation) ? sum + length : sum, 0);
}

export function clipLength([length, operation]: Cigar[number]): number {
  return operation === "S" || operation === "H" ? length : 0;
}

/** Soft-clips an alignment to the reference bases from `first` to `last`. Nothing, if it has none of them. */
export function clipAlignment(
  start: number,
  cigar: Cigar,
  first: number,
  last: number,
): { start: number; cigar: string } | undefined {
  const end = start + referenceLength(cigar) - 1;
  const left = clipStart(cigar, first - start);
  const right = left && clipStart(left.cigar.toReversed(), end - last);
  if (!left || !right) return undefined;
  const text = right.cigar.reduce((rest, [length, operation]) => length + operation + rest, "");
  return { start: start + left.skipped, cigar: text };
}

/** Clips at least `bases` of the reference, and any gap that would then come first. */
function clipStart(cigar: Cigar, bases: number): { cigar: Cigar; skipped: number } | undefined {
  if (bases <= 0) return { cigar, skipped: 0 };
  const hard = cigar[0][1] === "H" ? [cigar[0]] : [];
  let clipped = 0;
  let skipped = 0;
  for (const [index, [length, operation]] of cigar.entries()) {
    const aligned = "M=X".includes(operation);
    if (aligned && skipped + length > bases) {
      const cut = Math.max(0, bases - skipped);
      const kept: Cigar = [[clipped + cut, "S"], [length - cut, operation], ...cigar.slice(index + 1)];
      return { cigar: [...hard, ...kept], skipped: skipped + cut };
    }
    if (aligned || operation === "I" || operation === "S") clipped += length;
    if (aligned || operation === "D" || operation === "N") skipped += length;
  }
}

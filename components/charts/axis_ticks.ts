/** Round values from zero to `largest` or just beyond, at most six of them. Steps are whole numbers. */
export function axisTicks(largest: number): number[] {
  const rough = Math.max(1, largest / 5);
  const magnitude = 10 ** Math.floor(Math.log10(rough));
  const step = [1, 2, 5, 10].map((factor) => factor * magnitude).find((step) => step >= rough)!;
  return Array.from({ length: Math.max(1, Math.ceil(largest / step)) + 1 }, (_, index) => index * step);
}

/** Errors at a site: Poisson, with a rate that is log-normal among sites. */
export interface Noise {
  /** The mean count. */
  expected: number;
  /** The standard deviation of the rate's logarithm. */
  spread: number;
}

const MAX_SURPRISE = 200;
const STEP = 0.25;

/** Phred-scaled: the chance that errors alone give `count` or more. */
export function surprise(count: number, { expected, spread }: Noise): number {
  if (count <= expected) return 0;
  const factorial = logFactorial(count);
  let chance = 0;
  for (let z = -4; z <= 10; z += STEP) {
    const rate = expected * Math.exp(spread * z - spread ** 2 / 2);
    chance += STEP * Math.exp(-z * z / 2) / Math.sqrt(2 * Math.PI) * poissonTail(count, rate, factorial);
  }
  return Math.min(MAX_SURPRISE, Math.max(0, -10 * Math.log10(chance)));
}

function poissonTail(count: number, rate: number, factorial: number): number {
  const atCount = Math.exp(count * Math.log(rate) - rate - factorial);
  let sum = 0;
  if (rate < count) {
    for (let k = count, term = atCount; term > sum * 1e-4; term *= rate / ++k) sum += term;
    return sum;
  }
  for (let k = count, term = atCount * k / rate; term > sum * 1e-4; term *= --k / rate) sum += term;
  return 1 - sum;
}

/** By Stirling's series, for `n` of 1 or more. */
function logFactorial(n: number): number {
  return n * Math.log(n) - n + Math.log(2 * Math.PI * n) / 2 + 1 / (12 * n);
}

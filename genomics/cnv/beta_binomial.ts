/** Stirling's series, after stepping up to where it is exact to ten digits. */
export function logGamma(x: number): number {
  let product = 1;
  for (; x < 8; x++) product *= x;
  const inverse = 1 / (x * x);
  const series = (1 / 12 - inverse * (1 / 360 - inverse * (1 / 1260 - inverse / 1680))) / x;
  return (x - 0.5) * Math.log(x) - x + 0.5 * Math.log(2 * Math.PI) + series - Math.log(product);
}

function logBeta(a: number, b: number): number {
  return logGamma(a) + logGamma(b) - logGamma(a + b);
}

/**
 * The log likelihood that a target's reads split into `own` and `others`, given the expected odds of that split
 * and the variance of their logarithm. The binomial coefficient is left out: it is the same for every copy number.
 */
export function logBetaBinomial(own: number, others: number, odds: number, variance: number): number {
  const alpha = (1 + odds) / variance;
  const beta = alpha / odds;
  return logBeta(own + alpha, others + beta) - logBeta(alpha, beta);
}

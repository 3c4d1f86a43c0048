/** The chance of `successes` or more. */
export function binomialTail(successes: number, trials: number, rate: number): number {
  let logTerm = trials * Math.log(rate);
  let tail = 0;
  for (let count = trials; count >= successes; count--) {
    tail += Math.exp(logTerm);
    logTerm += Math.log(count / (trials - count + 1) * (1 - rate) / rate);
  }
  return tail;
}

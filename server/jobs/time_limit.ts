import { OverTime } from "./faults.ts";

export function overTime(minutes: number): OverTime {
  const limit = minutes % 60 === 0 ? `${minutes / 60} h` : `${minutes} min`;
  return new OverTime(`It was stopped at its time limit of ${limit}.`);
}

/** Stops the work through its signal once the time is up, and then throws `OverTime`. */
export async function withTimeLimit<T>(
  minutes: number,
  signal: AbortSignal,
  work: (signal: AbortSignal) => Promise<T>,
): Promise<T> {
  const limit = new AbortController();
  const timer = setTimeout(() => limit.abort(overTime(minutes)), minutes * 60_000);
  try {
    return await work(AbortSignal.any([signal, limit.signal]));
  } catch (error) {
    throw limit.signal.aborted ? limit.signal.reason : error;
  } finally {
    clearTimeout(timer);
  }
}

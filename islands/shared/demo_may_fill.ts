const WATCH_MS = 60_000;

/** A new installation's demo fills an empty list within seconds. One that stays empty is not worth asking about often. */
export function demoMayFill(): boolean {
  return performance.now() < WATCH_MS;
}

import { setTimeout as sleep } from "node:timers/promises";

/** Does the work after each pause, until it is disposed of. The work handles its own errors. */
export function repeat(seconds: number, work: (signal: AbortSignal) => Promise<void>): AsyncDisposable {
  const stop = new AbortController();
  const { signal } = stop;
  const ended = (async () => {
    while (await sleep(seconds * 1000, true, { signal }).catch(() => false)) await work(signal);
  })();
  return {
    async [Symbol.asyncDispose]() {
      stop.abort();
      await ended;
    },
  };
}

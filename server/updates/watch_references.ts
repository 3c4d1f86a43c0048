import { setTimeout as sleep } from "node:timers/promises";
import type { Services } from "../services.ts";
import { fetchDueClinvar } from "./fetch_clinvar.ts";
import { freeUnused } from "./free_unused.ts";
import { queueUpdates } from "./queue_updates.ts";
import { log } from "../log.ts";

/** Keeps the samples up with their references. A build is another process, perhaps on another host, so it polls. */
export function watchReferences(services: Services): AsyncDisposable {
  const stop = new AbortController();
  const { signal } = stop;

  async function every(seconds: number, what: string, work: () => Promise<void>): Promise<void> {
    while (await sleep(seconds * 1000, true, { signal }).catch(() => false)) {
      await work().catch((error) => signal.aborted || log.error(`${what} failed.`, { error }));
    }
  }

  const loops = [
    every(10, "Looking for new reference versions", () => queueUpdates(services)),
    every(60, "Fetching ClinVar", () => fetchDueClinvar(services, signal)),
    every(300, "Freeing unused calls and annotations", () => freeUnused(services.db, signal)),
  ];
  return {
    async [Symbol.asyncDispose]() {
      stop.abort();
      await Promise.all(loops);
    },
  };
}

import { repeat } from "../jobs/repeat.ts";
import { log } from "../log.ts";
import type { Services } from "../services.ts";
import { fetchDueClinvar } from "./fetch_clinvar.ts";
import { freeUnused } from "./free_unused.ts";
import { queueUpdates } from "./queue_updates.ts";

/** Keeps the samples up with their references. A build is another process, perhaps on another host, so it polls. */
export function watchReferences(services: Services): AsyncDisposable {
  const loops = new AsyncDisposableStack();
  function every(seconds: number, what: string, work: (signal: AbortSignal) => Promise<void>): void {
    loops.use(repeat(seconds, (signal) =>
      work(signal).catch((error) => {
        if (!signal.aborted) log.error(`${what} failed.`, { error });
      })));
  }
  every(10, "Looking for new reference versions", () => queueUpdates(services));
  every(60, "Fetching ClinVar", (signal) => fetchDueClinvar(services, signal));
  every(300, "Freeing unused calls and annotations", (signal) => freeUnused(services.db, signal));
  return loops;
}

import { log } from "../log.ts";
import type { Services } from "../services.ts";
import { clearAbandonedScratch } from "./scratch_folder.ts";
import { dropAbandonedUploads } from "./unfinished_uploads.ts";

const EVERY_MS = 60_000;

/** Clears scratch before it returns. In the background, it tidies the store at once and every minute. */
export async function keepStoreTidy(services: Services): Promise<AsyncDisposable> {
  await clearAbandonedScratch(services.settings.store.scratchDir);
  let running: Promise<void> | undefined;
  const begin = (): void => {
    running ??= tidyStore(services)
      .catch((error) => log.warn("The file store could not be tidied.", { error }))
      .finally(() => running = undefined);
  };
  begin();
  const timer = setInterval(begin, EVERY_MS);
  return {
    async [Symbol.asyncDispose]() {
      clearInterval(timer);
      await running;
    },
  };
}

export async function tidyStore(services: Services): Promise<void> {
  await dropAbandonedUploads(services);
  await services.store.tidy();
}

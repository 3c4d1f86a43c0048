import { useState } from "react";
import type { ApiClient } from "../../client/api_client.ts";
import type { Call, FileCall, Input, Output } from "../../contract/api/api.ts";
import { notify } from "./notify.tsx";
import { useApi } from "./use_api.ts";
import { refreshQueries } from "./use_query.ts";

export interface Action {
  /** Makes a call, shows its message or its refusal, and refreshes the page's data. A refusal gives nothing. */
  run<C extends Call>(
    call: C,
    input: Input<C>,
    options?: { quiet?: boolean },
  ): Promise<Output<C> | undefined>;
  /** The same for several steps. The work's own `message`, if it returns one, is shown. */
  attempt<T>(work: (api: ApiClient) => Promise<T>, options?: { quiet?: boolean }): Promise<T | undefined>;
  /** Saves the file that a call answers with, and says whether it came. For a GET, a link is lighter. */
  download<C extends FileCall>(call: C, input: Input<C>): Promise<boolean>;
  busy: boolean;
}

export function useAction(): Action {
  const api = useApi();
  const [running, setRunning] = useState(0);

  const attempt: Action["attempt"] = async (work, { quiet } = {}) => {
    setRunning((count) => count + 1);
    try {
      const result = await work(api);
      const message = (result as { message?: string } | undefined)?.message;
      if (message && !quiet) notify(message, "success");
      return result;
    } catch (error) {
      notify((error as Error).message);
      return undefined;
    } finally {
      // After a refusal too: it often means that a colleague was quicker.
      await refreshQueries();
      setRunning((count) => count - 1);
    }
  };

  return {
    busy: running > 0,
    attempt,
    run: (call, input, options) => attempt((api) => api.call(call, input), options),
    download: async (call, input) =>
      await attempt(async (api) => save(await api.fetch(call, input))) ?? false,
  };
}

async function save(response: Response): Promise<true> {
  const name = /filename\*=UTF-8''([^;]+)/.exec(response.headers.get("Content-Disposition") ?? "")?.[1];
  const blob = await response.blob().catch(() => {
    throw new Error("The download broke off, so nothing was saved. Try again.");
  });
  const link = Object.assign(document.createElement("a"), {
    href: URL.createObjectURL(blob),
    download: decodeURIComponent(name ?? "download"),
  });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  return true;
}

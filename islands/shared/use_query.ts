import { useEffect, useRef, useState } from "react";
import type { Call, Input, Output } from "../../contract/api/api.ts";
import { offerSignIn } from "./offer_sign_in.tsx";
import { useApi } from "./use_api.ts";

export interface Query<Data> {
  /** The latest answer. It stays while the next is awaited, so give a component a `key` where that would mislead. */
  data: Data | undefined;
  /** Why there is no answer for the present input. */
  error: string | undefined;
  /** `data` answers an earlier input. */
  stale: boolean;
  /** Why the last refresh failed, while `data` still holds the answer before it. */
  outdated: string | undefined;
}

interface Options<Data> {
  /** What the server rendered the page with. */
  initial?: Data;
  /** Milliseconds until the next refresh. */
  refreshAfter?: (data: Data) => number;
  /** Waits this long after the input changed, for typing. */
  delay?: number;
  /** Not asked again after an action. */
  once?: boolean;
}

const mounted = new Set<() => Promise<void>>();

/** Asks again, in place, for all that the page shows. Every action ends with it. */
export async function refreshQueries(): Promise<void> {
  await Promise.all([...mounted].map((refresh) => refresh()));
}

/** Keeps the answer of a call that changes nothing. With a null input it asks nothing. */
export function useQuery<C extends Call>(
  call: C,
  input: Input<C> | null,
  options: Options<Output<C>> = {},
): Query<Output<C>> {
  const api = useApi();
  const key = input === null ? null : JSON.stringify([call, input]);
  const [answer, setAnswer] = useState({ key: options.initial ? key : null, data: options.initial });
  const [failure, setFailure] = useState<{ key: string; message: string }>();
  const initial = useRef(options.initial);

  useEffect(() => {
    if (key === null) return;
    let request: AbortController | undefined;
    let timer: ReturnType<typeof setTimeout> | undefined;
    let latest = initial.current;
    initial.current = undefined;

    function schedule(): void {
      if (latest && options.refreshAfter) timer = setTimeout(load, options.refreshAfter(latest));
    }

    async function load(): Promise<void> {
      clearTimeout(timer);
      request?.abort();
      const { signal } = request = new AbortController();
      try {
        const data = await api.call(call, input!, signal);
        if (signal.aborted) return;
        setAnswer({ key, data: latest = data });
        setFailure(undefined);
      } catch (error) {
        if (signal.aborted) return;
        setFailure({ key: key!, message: (error as Error).message });
        if (offerSignIn(error, refreshQueries)) return;
      }
      schedule();
    }

    if (latest) schedule();
    else timer = setTimeout(load, options.delay);
    if (!options.once) mounted.add(load);
    return () => {
      mounted.delete(load);
      clearTimeout(timer);
      request?.abort();
    };
  }, [key]);

  const current = key !== null && answer.key === key;
  const message = failure?.key === key ? failure.message : undefined;
  return {
    data: key === null ? undefined : answer.data,
    stale: key !== null && !current,
    error: current ? undefined : message,
    outdated: current ? message : undefined,
  };
}

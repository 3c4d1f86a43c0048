import type { ComponentChildren, VNode } from "preact";
import { createContext, useContext, useEffect, useMemo, useState } from "react";

/** An absent or empty value removes the parameter. */
export type UrlChanges = Record<string, string | number | undefined>;

export interface UrlState {
  get(name: string): string | undefined;
  /** A positive whole number, or nothing. */
  number(name: string): number | undefined;
  /** Changes some parameters without adding a step to the history. */
  set(changes: UrlChanges): void;
  /** Replaces all parameters, as a step that Back undoes. */
  go(parameters: UrlChanges): void;
}

const UrlContext = createContext<UrlState>(undefined as never);

export function useUrl(): UrlState {
  return useContext(UrlContext);
}

/** Keeps an island's selection in the address, so that reload, Back and a pasted link all work. */
export function UrlProvider({ search, children }: { search: string; children: ComponentChildren }): VNode {
  const [current, setCurrent] = useState(search);
  useEffect(() => {
    const follow = (): void => setCurrent(location.search);
    addEventListener("popstate", follow);
    return () => removeEventListener("popstate", follow);
  }, []);

  const state = useMemo((): UrlState => {
    const parameters = new URLSearchParams(current);
    const change = (method: "pushState" | "replaceState", values: UrlChanges): void => {
      const given = Object.entries(values).filter(([, value]) => value !== undefined && value !== "");
      const query = new URLSearchParams(given.map(([name, value]) => [name, String(value)]));
      history[method](null, "", given.length > 0 ? `?${query}` : location.pathname);
      setCurrent(location.search);
    };
    return {
      get: (name) => parameters.get(name) ?? undefined,
      number: (name) =>
        /^[1-9]\d{0,8}$/.test(parameters.get(name) ?? "") ? Number(parameters.get(name)) : undefined,
      set: (changes) =>
        change("replaceState", { ...Object.fromEntries(new URLSearchParams(location.search)), ...changes }),
      go: (values) => change("pushState", values),
    };
  }, [current]);
  return <UrlContext.Provider value={state}>{children}</UrlContext.Provider>;
}

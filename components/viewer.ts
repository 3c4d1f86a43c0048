import { createContext, useContext } from "react";
import type { Profile } from "../contract/api/accounts.ts";
import { createFormat, type Format, type Locale } from "../contract/format.ts";

/** Who is looking at the page. The same on the server and in every island. */
export interface Viewer {
  profile: Profile | null;
  locale: Locale;
}

export const ViewerContext = createContext<Viewer>(undefined as never);

const formats = new WeakMap<Locale, Format>();

export function useFormat(): Format {
  const { locale } = useContext(ViewerContext);
  if (!formats.has(locale)) formats.set(locale, createFormat(locale));
  return formats.get(locale)!;
}

export function useProfile(): Profile | null {
  return useContext(ViewerContext).profile;
}

export function useRoleLevel(): number {
  return useProfile()?.roleLevel ?? 0;
}

import { createContext, useContext } from "react";
import type { Profile } from "../contract/api/accounts.ts";
import { createFormat, type Format, type Locale } from "../contract/format.ts";
import { needsRole, type RoleLevel } from "../contract/roles.ts";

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

/** For a `whyNot`: the reason, if the viewer's role is below this one. */
export function useWhyNotRole(level: RoleLevel): string | false {
  return useRoleLevel() < level && needsRole(level);
}

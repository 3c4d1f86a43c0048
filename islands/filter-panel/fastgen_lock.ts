import type { Project } from "../../contract/api/projects.ts";

/** The props that disable a rule in Fastgen. One that a saved filter has set still applies, so it stays open to clear. */
export function fastgenLock({ app }: Project, chosen: unknown[]): { disabled?: true; placeholder?: string } {
  return app === "fastras" && chosen.length === 0
    ? { disabled: true, placeholder: "Not used in Fastgen" }
    : {};
}

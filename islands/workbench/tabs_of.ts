import type { Project } from "../../contract/api/projects.ts";
import { type Tab, TABS } from "../../contract/variant_grid.ts";

export function tabsOf({ app }: Project): Tab[] {
  return TABS.filter((tab) => tab !== "d" || app !== "fastras");
}

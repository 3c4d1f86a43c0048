import type { Tab } from "../../contract/variant_grid.ts";
import type { UrlChanges, UrlState } from "../shared/url_state.tsx";

const LIST_TABS = ["b", "c", "x"] as const;

/** The tabs on which a reviewer goes through the calls: default filter, custom filter, all. */
export type ListTab = typeof LIST_TABS[number];

/** The open tab if it is one of those, or else the one that the reviewer came from. */
export function lastListTab(url: UrlState): ListTab {
  const find = (name?: string): ListTab | undefined => LIST_TABS.find((tab) => tab === name);
  return find(url.get("tab") ?? "b") ?? find(url.get("from")) ?? "b";
}

export function tabAddress(url: UrlState, tab: Tab): UrlChanges {
  const from = LIST_TABS.some((one) => one === tab) ? "b" : lastListTab(url);
  return { tab: tab === "b" ? undefined : tab, from: from === "b" ? undefined : from, page: undefined };
}

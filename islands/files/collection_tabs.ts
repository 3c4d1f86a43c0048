import type { Tab } from "../../components/Tabs.tsx";
import { type Collection, COLLECTIONS } from "../../contract/collections.ts";

export const COLLECTION_TABS: Tab<Collection>[] = (["q", "v", "m", "o", "b"] as const)
  .map((key) => ({ key, label: COLLECTIONS[key].label }));

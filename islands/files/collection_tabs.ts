import type { Tab } from "../../components/Tabs.tsx";
import { type Collection, COLLECTIONS } from "../../contract/collections.ts";
import { ANALYSIS_TYPE } from "../../contract/workflows.ts";
import { useQuery } from "../shared/use_query.ts";

/** The collections that a project or a sample of this analysis type has. */
export function useCollectionTabs(analysisType: number): Tab<Collection>[] {
  const isMicrobiome = analysisType === ANALYSIS_TYPE.microbiome;
  const { data } = useQuery("GET /microbiome_access", isMicrobiome ? {} : null);
  if (!isMicrobiome) return tabsOf(["q", "v", "m", "o", "b", "cnv"]);
  return tabsOf(data?.hasMetadata ? ["gf", "gf_qc", "gf_r", "q"] : ["gf", "gf_qc", "q"]);
}

function tabsOf(collections: Collection[]): Tab<Collection>[] {
  return collections.map((key) => ({ key, label: COLLECTIONS[key].label }));
}

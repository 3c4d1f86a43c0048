import type { VNode } from "preact";
import { StackedShares } from "../../components/charts/StackedShares.tsx";
import { Loading } from "../../components/Loading.tsx";
import { Notice } from "../../components/Notice.tsx";
import type { Rank } from "../../contract/microbiome.ts";
import { useQuery } from "../shared/use_query.ts";

interface Props {
  projectId: number;
  rank: Rank;
  /** The sample to point out. */
  marked?: number;
  only?: number[];
}

/** A project's samples side by side. */
export function ProjectComposition({ projectId, rank, marked, only }: Props): VNode {
  const { data, error, stale } = useQuery("GET /project_microbiome", { projectId, rank });
  if (!data || stale) return <Loading error={error} />;
  if (data.samples.length === 0) {
    return <Notice>Composition is charted once a sample has been analysed.</Notice>;
  }
  return (
    <StackedShares
      title={`${only ? "The chosen" : "The project's"} samples, by ${rank}`}
      unit="Share of the reads kept"
      names={data.names}
      rows={data.samples.filter(({ sampleId }) => only?.includes(sampleId) ?? true)
        .map(({ sampleId, sampleName, fractions }) => ({
          label: sampleName,
          fractions,
          marked: sampleId === marked,
        }))}
    />
  );
}

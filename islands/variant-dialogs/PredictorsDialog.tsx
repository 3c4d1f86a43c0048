import { Gauge } from "lucide-preact";
import type { VNode } from "preact";
import { Badge } from "../../components/Badge.tsx";
import { type Column, DataTable } from "../../components/DataTable.tsx";
import { EmptyState } from "../../components/EmptyState.tsx";
import { Meter } from "../../components/Meter.tsx";
import { useFormat } from "../../components/viewer.ts";
import type { PredictorRow } from "../../contract/api/variants.ts";
import { PREDICTOR_GROUP_LABELS } from "../../contract/evidence_labels.ts";
import { useQuery } from "../shared/use_query.ts";
import { Absent } from "../variant-grid/cells.tsx";
import { VariantDialog, type VariantDialogProps } from "./VariantDialog.tsx";

export function PredictorsDialog({ row, onClose }: VariantDialogProps): VNode {
  const { decimal } = useFormat();
  const { data, error } = useQuery("GET /predictors", { sampleId: row.sampleId, variantId: row.variantId });
  const columns = (group: string): Column<PredictorRow>[] => [
    { key: "name", header: group, grow: true, cell: ({ predictor }) => predictor },
    { key: "score", header: "Score", numeric: true, cell: ({ rawScore }) => decimal(rawScore, 3) },
    {
      key: "rank",
      header: "Rank score",
      tip: "From 0 to 1 among all of dbNSFP's variants; higher is more damaging",
      cell: ({ rankScore, predBg }) =>
        rankScore === null ? <Absent /> : (
          <span class="row">
            {decimal(rankScore, 2)}
            <Meter label={decimal(rankScore, 2)} parts={[{ share: rankScore, tone: predBg ?? "neutral" }]} />
          </span>
        ),
    },
    {
      key: "prediction",
      header: "Prediction",
      cell: ({ predictionCode, rawPrediction, predBg }) => (
        <div class="prediction">
          {predictionCode
            ? <Badge tone={predBg!}>{predictionCode}{rawPrediction && ` (${rawPrediction})`}</Badge>
            : <Absent />}
        </div>
      ),
    },
  ];
  const groups = Map.groupBy(
    data?.predictorsData.toSorted((a, b) => b.category - a.category) ?? [],
    ({ category }) => category,
  );
  const tables = groups.size > 0 ? [...groups] : [[3, data?.predictorsData] as const];
  return (
    <VariantDialog title="Predictors" size="medium" row={row} onClose={onClose}>
      {tables.map(([category, rows]) => {
        const label = PREDICTOR_GROUP_LABELS[category as keyof typeof PREDICTOR_GROUP_LABELS];
        return (
          <DataTable
            key={category}
            label={label}
            columns={columns(label)}
            rows={rows}
            error={error}
            rowKey={({ predictor }) => predictor}
            empty={
              <EmptyState
                icon={Gauge}
                title={data?.installed ? "dbNSFP has no scores for this allele" : "dbNSFP is not installed"}
              />
            }
          />
        );
      })}
      {data?.installed && <p class="faint small">Source: dbNSFP {data.release ?? "of an unnamed release"}</p>}
    </VariantDialog>
  );
}

import type { VNode } from "preact";
import { Facts } from "../../components/Facts.tsx";
import { FormDialog } from "../../components/FormDialog.tsx";
import { Notice } from "../../components/Notice.tsx";
import { useFormat } from "../../components/viewer.ts";
import type { Project } from "../../contract/api/projects.ts";
import { counted } from "../../contract/format.ts";
import { ANALYSIS_TYPE } from "../../contract/workflows.ts";
import { useAction } from "../shared/use_action.ts";
import { useQuery } from "../shared/use_query.ts";

export default function ReanalyseDialog(
  { project: { projectId, name, analysisType }, onClose }: { project: Project; onClose: () => void },
): VNode {
  const { decimal } = useFormat();
  const { data, error } = useQuery("GET /project_reanalysis", { projectId });
  const { attempt, busy } = useAction();
  const euro = (amount: number): string => `${decimal(amount, Number.isInteger(amount) ? 0 : 2)} euro`;
  const count = data?.restarted.length ?? 0;
  const start = (): Promise<unknown> =>
    attempt((api) => api.call("PATCH /projects", { projectId }).finally(onClose));

  return (
    <FormDialog
      title="Are you sure?"
      subtitle={`Reanalyse ${name}`}
      onClose={onClose}
      submit="Reanalyse"
      onSubmit={start}
      busy={busy || (!data && !error)}
      whyNot={error ?? (data && count === 0 && "No sample can be analysed again.")}
      cautious
    >
      {error && <Notice tone="danger">{error}</Notice>}
      {data && (
        <>
          {data.feePerSample > 0 && count > 0 && (
            <Notice tone="warning">
              Reanalysis is charged at {euro(data.feePerSample)} per sample: {euro(data.feePerSample * count)}
              {" "}
              for {counted(count, "sample")}.
            </Notice>
          )}
          <Facts
            facts={{
              "Analysed again": data.restarted.join(", ") || "None",
              "Kept as signed": data.keptAsSigned.join(", "),
              "Stopped or running": data.leftOut.join(", "),
            }}
          />
          <p class="soft">
            New results replace the present ones and need QC again.{" "}
            {analysisType !== ANALYSIS_TYPE.microbiome && "Classes, comments and preselections stay. "}
            If a run fails, its sample keeps what it has now.
          </p>
        </>
      )}
    </FormDialog>
  );
}

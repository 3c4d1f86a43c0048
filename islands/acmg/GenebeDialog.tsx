import type { VNode } from "preact";
import { Button } from "../../components/Button.tsx";
import { Notice } from "../../components/Notice.tsx";
import { useFormat, useWhyNotRole } from "../../components/viewer.ts";
import { ROLE } from "../../contract/roles.ts";
import { useAction } from "../shared/use_action.ts";
import { refreshQueries, useQuery } from "../shared/use_query.ts";
import { VariantDialog, type VariantDialogProps } from "../variant-dialogs/VariantDialog.tsx";
import { Criterion } from "./Criterion.tsx";
import { Verdict } from "./Verdict.tsx";

const REFRESH_MS = { pending: 2000, settled: 600_000 };

export function GenebeDialog({ row, onClose }: VariantDialogProps): VNode {
  const { sampleId, variantId } = row;
  const { date } = useFormat();
  const whyNot = useWhyNotRole(ROLE.analyst);
  const { run, busy } = useAction();
  const { data: view, error } = useQuery("GET /acmg", { sampleId, variantId, genebe: true }, {
    refreshAfter: ({ genebe }) => genebe?.state === "pending" ? REFRESH_MS.pending : REFRESH_MS.settled,
  });
  const genebe = view?.genebe;

  function close(): void {
    // The answer may have come while the dialog was open.
    if (view && view.class !== row.genebeClass) refreshQueries();
    onClose();
  }

  return (
    <VariantDialog title="ACMG GeneBe classification" size="large" row={row} onClose={close}>
      {error && <Notice tone="danger">{error}</Notice>}
      {!view && !error && <p class="faint">Loading…</p>}
      {view && genebe && (view.class === null
        ? (
          <Notice
            tone={genebe.state === "failed" ? "danger" : "info"}
            actions={genebe.canAsk && (
              <Button
                small
                busy={busy}
                whyNot={whyNot}
                onClick={() => run("POST /genebe", { sampleId })}
              >
                {genebe.state === "failed" ? "Ask again" : "Ask GeneBe"}
              </Button>
            )}
          >
            {genebe.text}
          </Notice>
        )
        : (
          <>
            <Verdict view={view}>
              GeneBe's suggestion of {date(genebe.made)}
              {genebe.transcript && `, on ${genebe.transcript}`}
              {genebe.gene && ` of ${genebe.gene}`}.
            </Verdict>
            {genebe.gene && row.gene && genebe.gene !== row.gene && (
              <Notice tone="warning">
                GeneBe judged it in {genebe.gene}, while the grid shows {row.gene}.
              </Notice>
            )}
            <section class="criteria" aria-label="Met">
              <h3>
                Met <span class="faint">{view.acmgData.length}</span>
              </h3>
              <ul class="plain-list">
                {view.acmgData.map((one) => <Criterion key={one.acmgCode} row={one} bare />)}
              </ul>
            </section>
          </>
        ))}
    </VariantDialog>
  );
}

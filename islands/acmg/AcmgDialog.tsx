import { Pencil } from "lucide-preact";
import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "react";
import { Button } from "../../components/Button.tsx";
import { Notice } from "../../components/Notice.tsx";
import { useFormat } from "../../components/viewer.ts";
import { CRITERION_STATES, type CriterionCode } from "../../contract/acmg_criteria.ts";
import { decisionLabel, isSwitchedOff, SWITCHED_OFF } from "../../contract/acmg_review.ts";
import type { CriterionChange } from "../../contract/api/acmg.ts";
import { classLabel } from "../../contract/classes.ts";
import { ANALYSIS_TYPE } from "../../contract/workflows.ts";
import { useQuery } from "../shared/use_query.ts";
import { VariantDialog, type VariantDialogProps } from "../variant-dialogs/VariantDialog.tsx";
import { useReview } from "../workbench/review.ts";
import { Criterion } from "./Criterion.tsx";
import { CriterionForm } from "./CriterionForm.tsx";
import { Verdict } from "./Verdict.tsx";

const GROUPS = { met: "Met", not_met: "Not met", not_judged: "Not judged" };

export function AcmgDialog({ row: variant, onClose }: VariantDialogProps): VNode {
  const { project, whyNot } = useReview();
  const call = { sampleId: variant.sampleId, variantId: variant.variantId };
  const { data: view, error } = useQuery("GET /acmg", call);
  const [edit, setEdit] = useState<{ code: CriterionCode; open: boolean }>();
  const list = useRef<HTMLDivElement>(null);
  // A saved criterion may have moved to another group, and the keyboard goes with it.
  useLayoutEffect(() => {
    if (edit && !edit.open) list.current!.querySelector<HTMLElement>(`[name="${edit.code}"]`)?.focus();
  }, [edit]);

  return (
    <VariantDialog title="ACMG classification" size="large" row={variant} onClose={onClose}>
      {error && <Notice tone="danger">{error}</Notice>}
      {!view && !error && <p class="faint">Loading…</p>}
      {view && (
        <>
          <Verdict view={view}>
            A suggestion{variant.transcript && ` on ${variant.transcript}`}, not your lab's class.
            {view.automaticClass !== null && view.automaticClass !== view.class &&
              ` Before reviewers' changes: ${classLabel(view.automaticClass).toLowerCase()}.`}
          </Verdict>
          {view.class === null && <Notice>This call is not annotated, so there is no suggestion.</Notice>}
          {project.analysisType === ANALYSIS_TYPE.somatic && (
            <Notice tone="warning">
              These criteria are for inherited disease. They do not judge a tumour's drivers.
            </Notice>
          )}
          {view.cautions.map((caution) => <Notice key={caution}>{caution}</Notice>)}
          <div ref={list} class="stack">
            {CRITERION_STATES.map((state) => {
              const rows = view.acmgData.filter((row) => row.state === state);
              return (
                <section key={state} class="criteria" aria-label={GROUPS[state]}>
                  <h3>
                    {GROUPS[state]} <span class="faint">{rows.length}</span>
                  </h3>
                  <ul class="plain-list">
                    {rows.map((row) => (
                      <Criterion
                        key={row.acmgCode}
                        row={row}
                        action={
                          <Button
                            small
                            variant="plain"
                            icon={Pencil}
                            name={row.acmgCode}
                            tip={`Change ${row.acmgCode}`}
                            whyNot={whyNot("classify") ??
                              (isSwitchedOff(row.acmgCode, view.useClinvar) && SWITCHED_OFF)}
                            onClick={() => setEdit({ code: row.acmgCode, open: true })}
                          />
                        }
                      >
                        {edit?.open && edit.code === row.acmgCode && (
                          <CriterionForm
                            {...{ call, view, row }}
                            onDone={() => setEdit({ ...edit, open: false })}
                          />
                        )}
                      </Criterion>
                    ))}
                  </ul>
                </section>
              );
            })}
          </div>
          {view.acmgHistory.length > 0 && <History changes={view.acmgHistory} />}
        </>
      )}
    </VariantDialog>
  );
}

function History({ changes }: { changes: CriterionChange[] }): VNode {
  const { dateTime } = useFormat();
  return (
    <section class="criteria" aria-label="History">
      <h3>History</h3>
      <ul class="plain-list">
        {changes.map(({ acmgCode, decision, reason, userName, made }, index) => (
          <li key={index} class="criterion">
            <span class="soft">{acmgCode}</span>
            <p class="prose">
              <strong>{decisionLabel(decision)}.</strong> {reason}
            </p>
            <span class="faint">{userName}, {dateTime(made)}</span>
          </li>
        ))}
      </ul>
    </section>
  );
}

import { Pin, PinOff, X } from "lucide-preact";
import type { VNode } from "preact";
import { Button } from "../../components/Button.tsx";
import { counted } from "../../contract/format.ts";
import { useAction } from "../shared/use_action.ts";
import { useReview } from "./review.ts";

/** On every tab, since these ticks decide what a sign-out holds. */
export function TickedCnvs(): VNode {
  const { cnvTicks: { rows, clear }, whyNot } = useReview();
  const { run, busy } = useAction();
  const send = (call: "POST /preselect_vars" | "PUT /preselect_vars") => async (): Promise<void> => {
    if (await run(call, { sampleId: rows[0].sampleId, cnvIds: rows.map(({ cnvId }) => cnvId) })) clear();
  };
  const state = { busy, whyNot: whyNot("preselect") };
  return (
    <div class="toolbar" data-bulk>
      <strong>{counted(rows.length, "CNV")} ticked</strong>
      <Button icon={Pin} {...state} onClick={send("POST /preselect_vars")}>Preselect</Button>
      <Button icon={PinOff} {...state} onClick={send("PUT /preselect_vars")}>Remove from Preselected</Button>
      <span class="push" />
      <Button variant="plain" icon={X} onClick={clear}>Untick all</Button>
    </div>
  );
}

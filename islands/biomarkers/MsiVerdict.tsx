import type { VNode } from "preact";
import { Badge } from "../../components/Badge.tsx";
import type { MsiResult } from "../../contract/biomarker_results.ts";
import { MSI_VERDICTS } from "../../contract/biomarkers.ts";

const TONES = { stable: "success", indeterminate: "warning", unstable: "danger" } as const;

export function MsiVerdict({ msi }: { msi: MsiResult }): VNode | null {
  return msi.status === "scored"
    ? <Badge tone={TONES[msi.verdict]}>{MSI_VERDICTS[msi.verdict]}</Badge>
    : null;
}

import type { VNode } from "preact";
import { Notice } from "../../components/Notice.tsx";
import { useFormat } from "../../components/viewer.ts";
import { localiseWarning } from "../../contract/localise_warning.ts";

/** A sample's quality warnings, if it has any: a line each, or with `runOn` one paragraph. */
export function WarningsNotice({ warnings, runOn }: { warnings: string[]; runOn?: boolean }): VNode | null {
  const format = useFormat();
  if (warnings.length === 0) return null;
  return <Notice tone="warning">{localiseWarning(warnings.join(runOn ? " " : "\n"), format)}</Notice>;
}

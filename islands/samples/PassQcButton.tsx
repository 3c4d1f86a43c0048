import { Check } from "lucide-preact";
import type { VNode } from "preact";
import { Button, type ButtonProps } from "../../components/Button.tsx";
import { useRoleLevel } from "../../components/viewer.ts";
import type { Sample } from "../../contract/api/samples.ts";
import { refusal } from "../../contract/sample_rules.ts";
import { ANALYSIS_TYPE } from "../../contract/workflows.ts";
import { useUrl } from "../shared/url_state.tsx";
import { useAction } from "../shared/use_action.ts";

interface Props extends Pick<ButtonProps, "small" | "variant"> {
  sample: Sample;
  onPassed?: () => void;
}

/** Passes a sample's QC, and opens its results. */
export function PassQcButton(
  { sample: { sampleId, projectId, status, analysisType }, onPassed, ...look }: Props,
): VNode {
  const url = useUrl();
  const { run, busy } = useAction();

  async function pass(): Promise<void> {
    if (!await run("POST /examination_validate", { sampleId, act: "AP" })) return;
    onPassed?.();
    if (!url.get("sample")) url.go({ project: projectId, sample: sampleId });
  }

  return (
    <Button
      {...look}
      icon={Check}
      busy={busy}
      whyNot={refusal("passQc", status, useRoleLevel())?.message}
      onClick={pass}
    >
      {analysisType === ANALYSIS_TYPE.microbiome ? "Pass QC" : "Pass QC and show variants"}
    </Button>
  );
}

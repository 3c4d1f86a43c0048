import { Check, CircleAlert, CircleDashed, Clock, LoaderCircle, type LucideIcon } from "lucide-preact";
import type { VNode } from "preact";
import { Badge } from "../../components/Badge.tsx";
import type { Tone } from "../../components/tone.ts";
import type { Project } from "../../contract/api/projects.ts";
import { CNV_STATUS, CNV_STATUS_LABELS, type CnvStatus, MIN_CNV_SAMPLES } from "../../contract/cnv_words.ts";

const LOOKS: Record<CnvStatus, { word: string; tone: Tone; icon: LucideIcon }> = {
  [CNV_STATUS.tooFewSamples]: {
    word: `needs ${MIN_CNV_SAMPLES} samples`,
    tone: "neutral",
    icon: CircleDashed,
  },
  [CNV_STATUS.waiting]: { word: "waiting", tone: "neutral", icon: Clock },
  [CNV_STATUS.failed]: { word: "failed", tone: "danger", icon: CircleAlert },
  [CNV_STATUS.running]: { word: "running", tone: "info", icon: LoaderCircle },
  [CNV_STATUS.finished]: { word: "done", tone: "success", icon: Check },
};

export function CnvStatusBadge(
  { project, prefix = "" }: { project: Project; prefix?: string },
): VNode | null {
  const status = project.cnvStatus as CnvStatus | null;
  if (status === null) return null;
  const { word, ...look } = LOOKS[status];
  const tip = [CNV_STATUS_LABELS[status], project.cnvProblem].filter(Boolean).join(". ");
  return <Badge {...look} tip={tip}>{prefix}{word}</Badge>;
}

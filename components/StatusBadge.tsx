import { Check, CircleAlert, FileCheck, LoaderCircle, type LucideIcon } from "lucide-preact";
import type { VNode } from "preact";
import {
  isPassed,
  isRunning,
  isStopped,
  projectStatusLabel,
  sampleStatusLabel,
  STATUS,
} from "../contract/statuses.ts";
import { Badge } from "./Badge.tsx";
import type { Tone } from "./tone.ts";

export function statusLook(status: number): { tone: Tone; icon?: LucideIcon } {
  if (isStopped(status)) return { tone: "danger", icon: CircleAlert };
  if (isRunning(status)) return { tone: "info", icon: LoaderCircle };
  if (isPassed(status)) return { tone: "accent", icon: Check };
  if (status >= STATUS.signedOut) return { tone: "success", icon: FileCheck };
  return { tone: status >= STATUS.finished ? "warning" : "neutral" };
}

/** What the labels that do not speak for themselves ask of the user. */
const NEXT_STEPS: Record<number, string> = {
  [STATUS.missingData]: "A FASTQ file of a pair is missing",
  [STATUS.uploaded]: "Ready to run",
  [STATUS.wrong]: "Stopped: a file or the analysis failed, or QC was rejected",
  [STATUS.finished]: "Analysed, and waiting for QC",
  [STATUS.finishedWithWarnings]: "Analysed with warnings, and waiting for QC",
  [STATUS.passed]: "Passed QC, and waiting for review and sign-out",
};

export function SampleStatus({ status }: { status: number }): VNode {
  return <Badge {...statusLook(status)} tip={NEXT_STEPS[status]}>{sampleStatusLabel(status)}</Badge>;
}

export function ProjectStatus({ status }: { status: number }): VNode | null {
  const label = projectStatusLabel(status);
  return label ? <Badge {...isStopped(status) ? {} : statusLook(status)}>{label}</Badge> : null;
}

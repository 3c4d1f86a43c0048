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

export function SampleStatus({ status }: { status: number }): VNode {
  return <Badge {...statusLook(status)}>{sampleStatusLabel(status)}</Badge>;
}

export function ProjectStatus({ status }: { status: number }): VNode | null {
  const label = projectStatusLabel(status);
  return label ? <Badge {...isStopped(status) ? {} : statusLook(status)}>{label}</Badge> : null;
}

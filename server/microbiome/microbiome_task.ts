import type { MicrobiomeResult } from "../../contract/api/microbiome.ts";
import { STATUS } from "../../contract/statuses.ts";
import {
  analyseMicrobiome,
  type MicrobiomeOptions,
  type MicrobiomeStep,
} from "../../genomics/microbiome/analyse_microbiome.ts";
import type { TaskContext } from "../jobs/tasks.ts";

const STEP_STATUS: Record<MicrobiomeStep, number> = {
  checking: STATUS.aligning,
  preparing: STATUS.aligning,
  denoising: STATUS.calling,
  classifying: STATUS.annotating,
};

export default async function microbiomeTask(
  options: Omit<MicrobiomeOptions, "onStep" | "signal">,
  { emit, signal }: TaskContext<{ status: number }>,
): Promise<MicrobiomeResult> {
  const { commands: _commands, ...result } = await analyseMicrobiome({
    ...options,
    signal,
    onStep: (step) => void emit({ status: STEP_STATUS[step] }),
  });
  return result;
}

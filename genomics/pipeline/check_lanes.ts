import { checkLane, type LaneFacts } from "../formats/fastq/check_fastq.ts";
import type { InputFile } from "../formats/input_file.ts";
import type { ToolRunner } from "./tool_runner.ts";

export interface Lane {
  lane: string;
  r1: InputFile;
  r2?: InputFile;
}

export type CheckedLane = Lane & { facts: LaneFacts };

/** Reads every file whole, and logs which files the tools' `lane_N` stand for. */
export async function checkLanes(
  runner: ToolRunner,
  { lanes, signal }: { lanes: Lane[]; signal?: AbortSignal },
): Promise<CheckedLane[]> {
  const checked = [];
  for (const [index, lane] of lanes.entries()) {
    const facts = await checkLane(lane, signal);
    const files = lane.r2 ? `${lane.r1.name} and ${lane.r2.name}` : lane.r1.name;
    runner.log(`lane_${index + 1} is ${files}: ${facts.reads} ${facts.paired ? "pairs" : "reads"}.`);
    checked.push({ ...lane, facts });
  }
  return checked;
}

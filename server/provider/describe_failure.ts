import { stepName } from "../audit/step_name.ts";

const KINDS: [RegExp, string][] = [
  [/no space left|disk is full|ENOSPC|quota exceeded/i, "The disk is full"],
  [
    /(out|lack|short|GB) of memory|cannot allocate|SIGKILL/i,
    "A process was killed, as for lack of memory",
  ],
  [/not installed|apt-get install/i, "An analysis tool is missing"],
  [/no reference named/i, "The reference is missing"],
  [/time limit of/i, "It passed its time limit"],
  [/Slurm|the cluster/i, "The cluster refused or ended it"],
  [/stopped answering|heartbeat|timed out|abort/i, "It was cut short"],
  [/ECONN|ENOTFOUND|ETIMEDOUT|cannot be reached/i, "Another server cannot be reached"],
  [/log has its full output/, "An analysis tool failed"],
];

/** Fixed words for a failure. Nothing of its message is passed on. `step` is the sample's status at the time. */
export function describeFailure(step: number | null, message: string | null): string {
  const kind = KINDS.find(([sign]) => sign.test(message ?? ""))?.[1] ??
    (step === null ? "An error: see the server's log" : "The laboratory sees the reason on its sample");
  return step === null ? kind : `${stepName(step)}: ${kind[0].toLowerCase()}${kind.slice(1)}`;
}

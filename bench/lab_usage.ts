// What a process and its descendants use, from Linux's /proc.

const TICKS_PER_SECOND = 100;
const PAGE_BYTES = 4096;

export function childrenOf(pid: number): number[] {
  try {
    return [...Deno.readDirSync(`/proc/${pid}/task`)].flatMap(({ name }) =>
      Deno.readTextFileSync(`/proc/${pid}/task/${name}/children`).split(" ").filter(Boolean).map(Number)
    );
  } catch {
    return [];
  }
}

/** Zero once the process has ended. */
export function usageOf(pid: number): { megabytes: number; cpu: number; endedChildrenCpu: number } {
  try {
    const fields = Deno.readTextFileSync(`/proc/${pid}/stat`).split(") ")[1].split(" ").map(Number);
    const seconds = (user: number): number => (fields[user] + fields[user + 1]) / TICKS_PER_SECOND;
    return { megabytes: fields[21] * PAGE_BYTES / 1e6, cpu: seconds(11), endedChildrenCpu: seconds(13) };
  } catch {
    return { megabytes: 0, cpu: 0, endedChildrenCpu: 0 };
  }
}

/** CPU seconds of all that a process has started, ended or not. */
export function descendantsCpu(pid: number): number {
  return childrenOf(pid).reduce(
    (sum, child) => sum + usageOf(child).cpu + descendantsCpu(child),
    usageOf(pid).endedChildrenCpu,
  );
}

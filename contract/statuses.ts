export const STATUS = {
  missingData: -5,
  new: 0,
  uploaded: 1,
  wrong: 2,
  submitted: 3,
  aligning: 4,
  calling: 8,
  annotating: 9,
  finished: 10,
  finishedWithWarnings: 11,
  passed: 12,
  signedOut: 15,
} as const;
export type SampleStatus = typeof STATUS[keyof typeof STATUS];

const SAMPLE_LABELS: Record<SampleStatus, string> = {
  [STATUS.missingData]: "MISSING DATA",
  [STATUS.new]: "NEW",
  [STATUS.uploaded]: "UPLOADED",
  [STATUS.wrong]: "WRONG",
  [STATUS.submitted]: "SUBMITTED",
  [STATUS.aligning]: "RUNNING",
  [STATUS.calling]: "RUNNING",
  [STATUS.annotating]: "RUNNING",
  [STATUS.finished]: "FINISHED",
  [STATUS.finishedWithWarnings]: "FINISHED",
  [STATUS.passed]: "PASSED",
  [STATUS.signedOut]: "SIGNED OUT",
};

/** The statuses of an analysis under way, in order, with what is happening in each. */
export const RUNNING_STEPS: ReadonlyMap<number, string> = new Map([
  [STATUS.submitted, "Waiting"],
  [STATUS.aligning, "Aligning"],
  [STATUS.calling, "Calling"],
  [STATUS.annotating, "Annotating"],
]);

export function sampleStatusLabel(status: number): string {
  return SAMPLE_LABELS[status as SampleStatus] ?? "";
}

export function isRunning(status: number): boolean {
  return RUNNING_STEPS.has(status);
}

/** The sample cannot go on until someone mends its files or its analysis. */
export function isStopped(status: number): boolean {
  return status === STATUS.missingData || status === STATUS.wrong;
}

/** The status of the least advanced sample, leaving out stopped ones unless all are. */
export function projectStatus(sampleStatuses: number[]): number {
  const going = sampleStatuses.filter((status) => !isStopped(status));
  const counted = going.length > 0 ? going : sampleStatuses;
  return counted.length > 0 ? Math.min(...counted) : STATUS.new;
}

export function projectStatusLabel(status: number): string {
  if (status >= STATUS.signedOut) return "SIGNED OUT";
  if (status >= STATUS.passed) return "PASSED";
  if (status >= STATUS.finished) return "FINISHED";
  if (status >= STATUS.submitted) return "ANALYSING";
  return status >= STATUS.uploaded ? "NEW" : "";
}

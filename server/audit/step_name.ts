import { RUNNING_STEPS, STATUS } from "../../contract/statuses.ts";

/** The step of an analysis that failed while its sample had this status. */
export function stepName(status: number): string {
  return (status !== STATUS.submitted && RUNNING_STEPS.get(status)) || "Starting";
}

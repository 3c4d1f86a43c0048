import type { PatientSample } from "../../contract/api/patients.ts";
import { STATUS } from "../../contract/statuses.ts";

/** Its variants, or its project while it has none. */
export function sampleAddress({ projectId, sampleId, status }: PatientSample): string {
  return `/projects/internal?project=${projectId}${status >= STATUS.finished ? `&sample=${sampleId}` : ""}`;
}

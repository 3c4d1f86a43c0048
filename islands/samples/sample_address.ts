import type { Sample } from "../../contract/api/samples.ts";
import { STATUS } from "../../contract/statuses.ts";

/** A sample's variants, with one of them open, or its line in the project while it has none to show. */
export function sampleAddress(
  { projectId, sampleId, sampleName, status }: Pick<
    Sample,
    "projectId" | "sampleId" | "sampleName" | "status"
  >,
  variantId?: number,
): string {
  const project = `/projects/internal?project=${projectId}`;
  if (status < STATUS.finished) return `${project}&${new URLSearchParams({ q: sampleName })}`;
  return `${project}&sample=${sampleId}${variantId ? `&variant=${sampleId}-${variantId}` : ""}`;
}

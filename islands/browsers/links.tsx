import type { VNode } from "preact";
import type { LabCarrier } from "../../contract/api/browsers.ts";
import { STATUS } from "../../contract/statuses.ts";
import { Absent } from "../variant-grid/cells.tsx";

type Sample = Pick<LabCarrier, "projectId" | "sampleId" | "sampleName" | "status">;

/** A sample's variants, with one of them open, or its line in the project while it has none to show. */
export function sampleLink({ projectId, sampleId, sampleName, status }: Sample, variantId?: number): string {
  const project = `/projects/internal?project=${projectId}`;
  if (status < STATUS.finished) return `${project}&${new URLSearchParams({ q: sampleName })}`;
  return `${project}&sample=${sampleId}${variantId ? `&variant=${sampleId}-${variantId}` : ""}`;
}

/** The name alone, where a sample's details give one and no patient is linked. */
export function PatientLink(
  { patientId, patientName }: Pick<LabCarrier, "patientId" | "patientName">,
): VNode {
  if (patientId) {
    return <a href={`/pro/patients?patient=${patientId}`}>{patientName ?? `Patient ${patientId}`}</a>;
  }
  return patientName ? <span data-tip="Not linked to a patient card">{patientName}</span> : <Absent />;
}

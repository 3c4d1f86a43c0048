import type { VNode } from "preact";
import type { LabCarrier } from "../../contract/api/browsers.ts";
import { Absent } from "../variant-grid/cells.tsx";

/** The name alone, where a sample's details give one and no patient is linked. */
export function PatientLink(
  { patientId, patientName }: Pick<LabCarrier, "patientId" | "patientName">,
): VNode {
  if (patientId) {
    return <a href={`/pro/patients?patient=${patientId}`}>{patientName ?? `Patient ${patientId}`}</a>;
  }
  return patientName ? <span data-tip="Not linked to a patient card">{patientName}</span> : <Absent />;
}

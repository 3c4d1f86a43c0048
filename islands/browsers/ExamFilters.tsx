import type { VNode } from "preact";
import { DateField } from "../../components/DateField.tsx";
import { Field, TextInput } from "../../components/fields.tsx";
import { useRoleLevel } from "../../components/viewer.ts";
import { GENE_MODES, STATUS_GROUPS } from "../../contract/browsers.ts";
import { needsRole, ROLE } from "../../contract/roles.ts";
import { sampleStatusLabel } from "../../contract/statuses.ts";
import { useUrl } from "../shared/url_state.tsx";
import { Choice, useCriterion } from "./controls.tsx";

interface Props {
  workflows: { workflowId: number; workflowName: string }[];
  patient: string;
  onPatient: (text: string) => void;
}

export function ExamFilters({ workflows, patient, onPatient }: Props): VNode {
  const url = useUrl();
  const change = useCriterion();
  const isGuest = useRoleLevel() < ROLE.viewer;
  const forViewers = (placeholder: string): object =>
    isGuest ? { disabled: true, placeholder: needsRole(ROLE.viewer) } : { placeholder };
  const text = (name: string): { value: string; onChange: (text: string) => void } => ({
    value: url.get(name) ?? "",
    onChange: change(name),
  });
  return (
    <div class="browser-filters exam-filters" role="search" aria-label="Examinations">
      <Field label="Name">
        <TextInput {...text("name")} placeholder="Sample or project" />
      </Field>
      <Field label="Patient">
        <TextInput value={patient} onChange={onPatient} {...forViewers("Name, birth number or date")} />
      </Field>
      <Field label="Diagnosis" wide>
        <TextInput {...text("diagnosis")} {...forViewers("ICD-11 or HPO code or title, or an indication")} />
      </Field>
      <Choice
        label="Workflow"
        name="workflow"
        options={[
          ["", "Any"],
          ...workflows.map((one): [string, string] => [`${one.workflowId}`, one.workflowName]),
        ]}
      />
      <Choice
        label="Status"
        name="status"
        options={[
          ["", "Any"],
          ...Object.entries(STATUS_GROUPS).map((
            [key, [status]],
          ): [string, string] => [key, sampleStatusLabel(status)]),
        ]}
      />
      <Choice label="Gene search" name="mode" options={Object.entries(GENE_MODES)} disabled={isGuest} />
      <Field label="Genes" note="any of them" wide>
        <TextInput {...text("gene")} {...forViewers("BRCA1, BRCA2")} />
      </Field>
      <DateField label="Uploaded from" value={url.get("from") ?? null} onChange={change("from")} />
      <DateField label="Uploaded to" value={url.get("to") ?? null} onChange={change("to")} />
    </div>
  );
}

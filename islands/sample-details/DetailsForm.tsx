import type { VNode } from "preact";
import type { SampleDetails } from "../../contract/api/sample_details.ts";
import {
  DETAIL_LIMITS,
  type DetailField,
  detailLabel,
  GENDERS,
  NEEDED_FOR_REPORT,
} from "../../contract/sample_details.ts";
import type { Draft } from "../shared/draft.ts";
import { useDraftFields } from "../shared/DraftFields.tsx";
import { TermSelect } from "./TermSelect.tsx";

const OTHER_LABELS: Partial<Record<keyof SampleDetails, string>> = {
  sampleName: "SampleID",
  patientId: "Patient ID",
};

export function captionOf(
  field: keyof SampleDetails,
  analysisType: number,
): { label: string; note?: string } {
  return {
    label: OTHER_LABELS[field] ?? detailLabel(field as DetailField, analysisType),
    note: NEEDED_FOR_REPORT.some((needed) => needed === field) ? "(needed for report)" : undefined,
  };
}

export function DetailsForm({ draft }: { draft: Draft<SampleDetails> }): VNode {
  const { text, date, choice, disabled } = useDraftFields(
    draft,
    (field) => captionOf(field, draft.saved.analysisType),
  );
  return (
    <>
      <div class="form-grid" style={{ "--columns": 3 }}>
        {text("personName")}
        {date("birthDate")}
        {choice("gender", (["1", "2"] as const).map((value) => ({ value, label: GENDERS[value] })))}
        {text("personalId")}
        {text("referredBy")}
        {text("referringHospital")}
      </div>
      <h3 class="form-heading">Sample</h3>
      <div class="form-grid" style={{ "--columns": 3 }}>
        {text("sampleName")}
        {text("internalSampleId")}
        {text("sampleType")}
        {date("sampleTaken")}
        {date("sampleReceived")}
        {text("description", { rows: 1 })}
      </div>
      <h3 class="form-heading">Clinical question</h3>
      <div class="form-grid">
        {text("indication", { rows: 2 })}
        {text("indicationForTesting", { rows: 2 })}
        <TermSelect ontology="hpo" draft={draft} disabled={disabled} />
        {text("hpoNote", { rows: 1 })}
        <TermSelect ontology="icd11" draft={draft} disabled={disabled} />
        {text("icdNote", { rows: 1 })}
      </div>
      <h3 class="form-heading">Result</h3>
      {text("resultInterpretation", { rows: 4, maxLength: DETAIL_LIMITS.interpretation })}
      {text("examNote", { rows: 2 })}
    </>
  );
}

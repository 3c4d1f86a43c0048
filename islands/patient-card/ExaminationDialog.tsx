import { ArrowUpRight } from "lucide-preact";
import type { VNode } from "preact";
import { FormDialog } from "../../components/FormDialog.tsx";
import { Tabs } from "../../components/Tabs.tsx";
import type { PatientSample } from "../../contract/api/patients.ts";
import { useSampleForm } from "../sample-details/use_sample_form.ts";
import { sampleAddress } from "../samples/sample_address.ts";
import { Conflicts, useDraftFields } from "../shared/DraftFields.tsx";
import { useQuery } from "../shared/use_query.ts";

export default function ExaminationDialog(
  { opened, onClose }: { opened: PatientSample; onClose: () => void },
): VNode {
  const latest = useQuery("GET /examination", { sampleId: opened.sampleId });
  const sample: PatientSample = { ...opened, ...latest.data?.sample };
  const { draft, dialog } = useSampleForm(sample, onClose);
  const label = (field: keyof PatientSample): string => field === "sampleName" ? "SampleID" : "Description";
  const { text } = useDraftFields(draft, (field) => ({ label: label(field) }));

  return (
    <FormDialog
      title={`Examination ID: ${sample.sampleId}`}
      subtitle={sample.projectName}
      {...dialog}
      aside={
        <a class="button" href={sampleAddress(sample)}>
          <ArrowUpRight size={15} />Open the sample
        </a>
      }
    >
      <Tabs
        label="Examination"
        tabs={[{ key: "only", label: "Examination" }]}
        value="only"
        onChange={() => {}}
      />
      <Conflicts draft={draft} label={label} />
      {text("sampleName")}
      {text("description", { rows: 3 })}
    </FormDialog>
  );
}

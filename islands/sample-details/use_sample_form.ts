import type { SampleDetails } from "../../contract/api/sample_details.ts";
import { parseCalendarDate } from "../../contract/calendar_date.ts";
import type { Draft } from "../shared/draft.ts";
import { useWhyNotSave } from "../shared/DraftFields.tsx";
import { useAction } from "../shared/use_action.ts";
import { useDialogDraft } from "../shared/use_dialog_draft.ts";

interface SampleForm<T> {
  draft: Draft<T>;
  /** For `FormDialog`. */
  dialog: {
    submit: string;
    onSubmit: () => void;
    onClose: () => void;
    whyNot: string | false;
    busy: boolean;
  };
}

/** A dialog that edits some or all of a sample's details. */
export function useSampleForm<T extends Pick<SampleDetails, "sampleId" | "version" | "sampleName">>(
  sample: T,
  onClose: () => void,
): SampleForm<T> {
  const { sampleId, version } = sample;
  const { draft, close } = useDialogDraft(sample, onClose);
  const { run, busy } = useAction();
  const whyNot = useWhyNotSave(draft) || fault(draft.values);

  async function save(): Promise<void> {
    if (!draft.dirty || await run("PUT /examination", { ...draft.changes, sampleId, version })) onClose();
  }

  return { draft, dialog: { submit: "Update", onSubmit: save, onClose: close, whyNot, busy } };
}

function fault(
  { sampleName, birthDate, sampleTaken, sampleReceived }: Partial<SampleDetails>,
): string | false {
  if (!sampleName?.trim()) return "A sample needs its SampleID.";
  if (/[/\\]/.test(sampleName)) return "A SampleID cannot hold a slash.";
  const wrong = [birthDate, sampleTaken, sampleReceived].find((date) => date && !parseCalendarDate(date));
  return wrong ? `${wrong} is not a date.` : false;
}

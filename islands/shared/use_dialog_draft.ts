import { useState } from "react";
import { askToConfirm } from "./ask.tsx";
import { type Draft, draftOf, type Edits } from "./draft.ts";
import { useLeaveWarning } from "./use_leave_warning.ts";

/** The draft of a dialog's form, and a way to close the dialog that asks before edits are lost. */
export function useDialogDraft<T extends object>(
  saved: T,
  onClose: () => void,
): { draft: Draft<T>; close: () => Promise<void> } {
  const draft = draftOf(saved, useState<Edits<T>>({}));
  useLeaveWarning(draft.dirty);
  return {
    draft,
    async close() {
      if (!draft.dirty || await askToDiscard()) onClose();
    },
  };
}

export function askToDiscard(): Promise<boolean> {
  return askToConfirm({
    title: "Discard your changes?",
    message: "They have not been saved.",
    confirm: "Discard",
    danger: true,
  });
}

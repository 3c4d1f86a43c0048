import type { ComponentChildren, VNode } from "preact";
import { Button } from "./Button.tsx";
import { Dialog, type DialogProps } from "./Dialog.tsx";

interface Props extends Omit<DialogProps, "footer"> {
  /** The words on the button that submits. */
  submit: string;
  onSubmit: () => void;
  whyNot?: string | false;
  busy?: boolean;
  /** The action destroys something. */
  danger?: boolean;
  /** The focus starts on Cancel, so that a stray Enter does no harm. */
  cautious?: boolean;
  /** At the near end of the footer. */
  aside?: ComponentChildren;
}

/** A dialog that ends in Cancel and one action. */
export function FormDialog(
  { submit, onSubmit, whyNot, busy, danger, cautious, aside, ...dialog }: Props,
): VNode {
  return (
    <Dialog
      {...dialog}
      onSubmit={() => whyNot || busy || onSubmit()}
      footer={
        <>
          {aside}
          <span class="push" />
          <Button autofocus={cautious} onClick={dialog.onClose}>Cancel</Button>
          <Button type="submit" variant={danger ? "danger" : "primary"} whyNot={whyNot} busy={busy}>
            {submit}
          </Button>
        </>
      }
    />
  );
}

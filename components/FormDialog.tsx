import type { VNode } from "preact";
import { Button } from "./Button.tsx";
import { Dialog, type DialogProps } from "./Dialog.tsx";

interface Props extends Omit<DialogProps, "footer"> {
  /** The words on the button that submits. */
  submit: string;
  onSubmit: () => void;
  whyNot?: string | false;
  busy?: boolean;
}

/** A dialog that ends in Cancel and one action. */
export function FormDialog({ submit, onSubmit, whyNot, busy, ...dialog }: Props): VNode {
  return (
    <Dialog
      {...dialog}
      onSubmit={() => whyNot || busy || onSubmit()}
      footer={
        <>
          <Button onClick={dialog.onClose}>Cancel</Button>
          <Button type="submit" variant="primary" whyNot={whyNot} busy={busy}>{submit}</Button>
        </>
      }
    />
  );
}

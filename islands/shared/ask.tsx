import { type ComponentChildren, render, type VNode } from "preact";
import { useState } from "react";
import { Button } from "../../components/Button.tsx";
import { Dialog } from "../../components/Dialog.tsx";
import { Field, TextInput } from "../../components/fields.tsx";

interface Question {
  title: string;
  message?: ComponentChildren;
  /** The words on the button that goes ahead. */
  confirm?: string;
  /** The words on the button that does not. */
  decline?: string;
  danger?: boolean;
}

interface TextQuestion {
  label: string;
  initial?: string;
  optional?: boolean;
}

/** Asks before a step that is hard to undo. */
export async function askToConfirm(question: Question): Promise<boolean> {
  return await ask({ ...question, cancellable: true }) !== undefined;
}

/** Asks for one line of text. Cancelling gives nothing. */
export function askForText(
  question: Question & TextQuestion,
): Promise<string | undefined> {
  return ask({ ...question, cancellable: true });
}

/** Says something that must not be missed. */
export async function tell(title: string, message: ComponentChildren): Promise<void> {
  await ask({ title, message });
}

type Asked = Question & Partial<TextQuestion> & { cancellable?: boolean };

async function ask(question: Asked): Promise<string | undefined> {
  const holder = document.body.appendChild(document.createElement("div"));
  const answer = await new Promise<string | undefined>((resolve) =>
    render(<Ask {...question} onAnswer={resolve} />, holder)
  );
  render(null, holder);
  holder.remove();
  return answer;
}

function Ask(
  {
    title,
    message,
    confirm = "OK",
    decline = "Cancel",
    danger,
    label,
    initial = "",
    optional,
    cancellable,
    onAnswer,
  }:
    & Asked
    & { onAnswer: (answer?: string) => void },
): VNode {
  const [text, setText] = useState(initial);
  const whyNot = label !== undefined && !optional && text.trim() === "" && "This field is required!";
  return (
    <Dialog
      title={title}
      onClose={() => onAnswer()}
      onSubmit={() => whyNot || onAnswer(text.trim())}
      footer={
        <>
          {cancellable && <Button autofocus={danger && !label} onClick={() => onAnswer()}>{decline}</Button>}
          <Button
            type="submit"
            variant={danger ? "danger" : "primary"}
            autofocus={!danger && !label}
            whyNot={whyNot}
          >
            {confirm}
          </Button>
        </>
      }
    >
      {message && <div class="prose soft">{message}</div>}
      {label && (
        <Field label={label} note={optional ? "optional" : undefined}>
          <TextInput value={text} onChange={setText} />
        </Field>
      )}
    </Dialog>
  );
}

import { X } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { createContext, useContext } from "react";
import { Field } from "../../../components/fields.tsx";
import { Notice } from "../../../components/Notice.tsx";
import { useProfile } from "../../../components/viewer.ts";
import DialogBehaviour from "../../../islands/page-dialog/index.tsx";
import { Island } from "../../../server/web/page.tsx";
import type { FormState } from "../../../server/web/submit_form.ts";

const FormContext = createContext<FormState>({ values: {}, faults: {} });

interface FormProps {
  title: string;
  state: FormState;
  action?: string;
  footer: ComponentChildren;
  children?: ComponentChildren;
}

/** A form that works without a script. The server validates it, so that every browser shows the same words. */
function Form({ state, action, footer, header, children }: FormProps & { header: VNode }): VNode {
  return (
    <form class="dialog-frame account-form" method="post" action={action} novalidate>
      <header>{header}</header>
      <div class="dialog-body stack">
        {state.error && <Notice tone="danger">{state.error}</Notice>}
        <FormContext.Provider value={state}>{children}</FormContext.Provider>
      </div>
      <footer>{footer}</footer>
    </form>
  );
}

/** Open as the page arrives, over the landing page. */
export function FormDialog(props: FormProps & { size?: "small" | "medium" }): VNode {
  const header = (
    <>
      <h2>{props.title}</h2>
      <a class="button" data-variant="plain" data-icon-only href="/welcome" aria-label="Close">
        <X size={15} />
      </a>
    </>
  );
  return (
    <>
      <dialog
        open
        closedby="closerequest"
        class="dialog page-dialog"
        data-size={props.size ?? "small"}
        aria-label={props.title}
      >
        <Form {...props} header={header} />
      </dialog>
      <Island name="page-dialog" of={DialogBehaviour} props={{}} />
    </>
  );
}

/** A page that is one form. */
export function FormCard(props: FormProps): VNode {
  return (
    <div class="panel form-card">
      <Form {...props} header={<h1>{props.title}</h1>} />
    </div>
  );
}

interface InputProps {
  label: string;
  name: string;
  type?: "email" | "password" | "tel";
  autocomplete?: string;
  required?: boolean;
  autofocus?: boolean;
  maxLength?: number;
  hint?: string;
  wide?: boolean;
}

export function Input({ label, name, type, hint, wide, autofocus, ...rest }: InputProps): VNode {
  const { values, faults } = useContext(FormContext);
  const [firstFault] = Object.keys(faults);
  const note = faults[name] ?? hint;
  return (
    <Field
      label={label}
      note={rest.required ? "*" : undefined}
      wide={wide}
      hint={note && <span id={`${name}-note`} class={faults[name] && "fault"}>{note}</span>}
    >
      <input
        class="input"
        name={name}
        value={type === "password" ? undefined : values[name]}
        autofocus={firstFault ? firstFault === name : autofocus}
        aria-invalid={faults[name] ? true : undefined}
        aria-describedby={note && `${name}-note`}
        {...{
          type,
          maxLength: type === "password" ? undefined : type === "email" ? 254 : 120,
          ...rest,
        } as object}
      />
    </Field>
  );
}

export function Tick({ name, children }: { name: string; children: ComponentChildren }): VNode {
  return (
    <label class="checkbox">
      <input type="checkbox" name={name} value="1" checked={useContext(FormContext).values[name] === "1"} />
      <span>{children}</span>
    </label>
  );
}

export function Fault({ name }: { name: string }): VNode | null {
  const fault = useContext(FormContext).faults[name];
  return fault ? <small class="fault" role="alert">{fault}</small> : null;
}

/** A user who is signed in has accepted them already. */
export function Terms(): VNode {
  if (useProfile()) return <input type="hidden" name="acceptTerms" value="1" />;
  return (
    <div class="stack tight">
      <Tick name="acceptTerms">
        I accept the <a href="/terms_conditions" target="_blank">Terms and Conditions</a>
      </Tick>
      <Fault name="acceptTerms" />
    </div>
  );
}

export function Submit({ children }: { children: string }): VNode {
  return <button type="submit" class="button" data-variant="primary">{children}</button>;
}

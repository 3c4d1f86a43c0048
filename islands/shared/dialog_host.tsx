import type { ComponentChildren, ComponentType, VNode } from "preact";
import { createContext, useCallback, useContext, useState } from "react";
import { notify } from "./notify.tsx";

/** Loads a dialog's module and shows its default export, which gets the props and an `onClose`. */
export type OpenDialog = <Props extends { onClose: () => void }>(
  load: () => Promise<{ default: ComponentType<Props> }>,
  props: NoInfer<Omit<Props, "onClose">>,
) => Promise<void>;

const DialogContext = createContext<OpenDialog>(undefined as never);

export function useDialogs(): OpenDialog {
  return useContext(DialogContext);
}

/**
 * Holds dialogs apart from the row or menu that opened them, so that a refresh never disturbs one,
 * and keeps their code out of the page until it is needed.
 */
export function DialogHost({ children }: { children: ComponentChildren }): VNode {
  const [dialogs, setDialogs] = useState<VNode[]>([]);
  const open = useCallback<OpenDialog>(async (load, props) => {
    const module = await load().catch(() => notify("This dialog could not be loaded. Reload the page."));
    if (!module) return;
    const Content = module.default as ComponentType<object>;
    const onClose = (): void => setDialogs((all) => all.filter((other) => other !== dialog));
    const dialog: VNode = <Content key={{}} {...{ ...props, onClose }} />;
    // A double click must not open it twice.
    setDialogs((all) => all.at(-1)?.type === Content ? all : [...all, dialog]);
  }, []);
  return <DialogContext.Provider value={open}>{children}{dialogs}</DialogContext.Provider>;
}

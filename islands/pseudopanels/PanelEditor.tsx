import { FileUp } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "react";
import { Button } from "../../components/Button.tsx";
import { Dialog } from "../../components/Dialog.tsx";
import { Checkbox, Field, TextArea, TextInput } from "../../components/fields.tsx";
import { FileButton } from "../../components/FileButton.tsx";
import { Notice } from "../../components/Notice.tsx";
import type { Panel } from "../../contract/api/panels.ts";
import { counted } from "../../contract/format.ts";
import { MAX_LIST_BYTES, tooLargeList } from "../../contract/lists.ts";
import { toBase64 } from "../shared/to_base64.ts";
import { useAction } from "../shared/use_action.ts";
import { useQuery } from "../shared/use_query.ts";

/** Creates a pseudopanel, or the next version of one. */
export function PanelEditor({ panel, onClose }: { panel?: Panel; onClose: () => void }): VNode {
  const { attempt, busy } = useAction();
  const [name, setName] = useState(panel?.name ?? "");
  const [text, setText] = useState(panel?.genes.join("\n") ?? "");
  const [note, setNote] = useState("");
  const [keepUnknown, setKeepUnknown] = useState(false);
  const [fileWarnings, setFileWarnings] = useState<string[]>([]);
  const { data: list, error, stale } = useQuery("POST /pseudopanel_import", text.trim() ? { text } : null, {
    delay: 250,
  });

  const unknown = list?.problems.filter(({ cause }) => cause === "unknown") ?? [];
  const open = list?.problems.filter(({ cause }) => cause !== "unknown" || !keepUnknown) ?? [];
  const genes = [...list?.genes ?? [], ...keepUnknown ? unknown.map(({ text }) => text) : []];

  function importFile([file]: File[]): void {
    attempt(async (api) => {
      if (file.size > MAX_LIST_BYTES) throw new Error(tooLargeList(file.name));
      const { genes, problems, warnings } = await api.call("POST /pseudopanel_import", {
        filename: file.name,
        content: await toBase64(file),
      });
      setFileWarnings(warnings);
      // What is not a symbol stays in view, to be mended or removed by the user.
      setText([...problems.map(({ text }) => text), ...genes].join("\n"));
      if (!name) setName(file.name.replace(/\.\w+$/, ""));
    });
  }

  async function save(): Promise<void> {
    const saved = await attempt(async (api) => {
      const content = { genes, note, keepUnknown };
      if (!panel) return await api.call("POST /pseudopanels", { name, ...content });
      const { panelId, version } = panel;
      const renamed = name !== panel.name && await api.call("PATCH /pseudopanels", { panelId, name });
      const same = genes.toSorted().join() === panel.genes.toSorted().join();
      return (same && renamed) || await api.call("PUT /pseudopanels", { panelId, version, ...content });
    });
    if (saved) onClose();
  }

  const whyNot = !name.trim()
    ? "Give it a name."
    : stale
    ? "Checking the symbols…"
    : open.length > 0
    ? "Mend or remove the lines listed."
    : genes.length === 0 && "Add at least one gene.";
  return (
    <Dialog
      title={panel ? `Edit ${panel.name}` : "New pseudopanel"}
      subtitle={panel &&
        `Other genes make version ${panel.version + 1}. Signed reports keep the version that they used.`}
      size="medium"
      onClose={onClose}
      onSubmit={() => whyNot || save()}
      footer={
        <>
          <FileButton icon={FileUp} accept=".csv,.tsv,.txt,.xlsx" onFiles={importFile}>
            Import a file
          </FileButton>
          <span class="push" />
          <Button onClick={onClose}>Cancel</Button>
          <Button type="submit" variant="primary" busy={busy} whyNot={whyNot}>Save</Button>
        </>
      }
    >
      <Field label="Name">
        <TextInput value={name} onChange={setName} maxLength={120} />
      </Field>
      <Field
        label="Gene symbols"
        hint={list
          ? `${counted(list.genes.length, "gene")} recognised`
          : "One a line, or separated by commas or spaces"}
      >
        <TextArea rows={8} value={text} onChange={setText} />
      </Field>
      {fileWarnings.length > 0 && <Notice>{fileWarnings.join("\n")}</Notice>}
      {error && <Notice tone="danger">{error}</Notice>}
      {open.length > 0 && <Notice tone="warning">{open.map(({ message }) => message).join("\n")}</Notice>}
      {unknown.length > 0 && (
        <Checkbox
          label="Keep the unknown symbols. They match no variant until a reference has them."
          value={keepUnknown}
          onChange={setKeepUnknown}
        />
      )}
      <Field label="Note on this version" note="optional">
        <TextInput value={note} onChange={setNote} maxLength={1000} />
      </Field>
    </Dialog>
  );
}

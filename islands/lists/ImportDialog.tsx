import { Download, FileSpreadsheet, FileUp } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "react";
import { Button } from "../../components/Button.tsx";
import { Dialog } from "../../components/Dialog.tsx";
import { EmptyState } from "../../components/EmptyState.tsx";
import { DropArea, FileButton } from "../../components/FileButton.tsx";
import { Notice } from "../../components/Notice.tsx";
import type { ListPreview } from "../../contract/api/lists.ts";
import type { Project } from "../../contract/api/projects.ts";
import { type ListKind, LISTS, MAX_LIST_BYTES, tooLargeList } from "../../contract/lists.ts";
import { notify } from "../shared/notify.tsx";
import { toBase64 } from "../shared/to_base64.ts";
import { useAction } from "../shared/use_action.ts";
import { useQuery } from "../shared/use_query.ts";
import { type Choices, ImportChoices } from "./ImportChoices.tsx";
import { PreviewRows } from "./PreviewRows.tsx";

interface Props {
  kind: ListKind;
  project?: Pick<Project, "projectId" | "name">;
  onClose: () => void;
}

const ABOUT: Record<ListKind, string> = {
  patients:
    "CSV or XLSX, a row for each patient. One who has a card is found by Birth No., or by name and birth date.",
  details: "CSV or XLSX, a row for each sample. The template lists this project's samples.",
  pedigree:
    "PED, CSV or XLSX. Each individual is a sample of this project, and gets a patient card if it has none.",
  panel:
    "CSV or XLSX with a column of gene symbols. A name that a pseudopanel has already makes its next version.",
};

export default function ImportDialog({ kind, project, onClose }: Props): VNode {
  const { attempt, download, busy } = useAction();
  const [file, setFile] = useState<{ filename: string; content: string }>();
  const [choices, setChoices] = useState<Choices>({});
  const projectId = project?.projectId;
  const request = file && { kind, projectId, ...file, ...choices };
  const { data, error, stale } = useQuery("POST /list_preview", request ?? null, {
    delay: choices.name === undefined ? 0 : 300,
  });

  async function choose([chosen]: File[]): Promise<void> {
    if (chosen.size > MAX_LIST_BYTES) return notify(tooLargeList(chosen.name));
    const content = await toBase64(chosen).catch((error: Error) => notify(error.message));
    if (content === undefined) return;
    setFile({ filename: chosen.name, content });
    // An answer about one file says nothing about the next.
    setChoices({ name: choices.name });
  }

  function save(): Promise<unknown> {
    return attempt(async (api) => {
      const done = await api.call("POST /list_import", { ...request!, fingerprint: data!.fingerprint });
      onClose();
      return done;
    });
  }

  const whyNot = !file
    ? "Choose a file."
    : error
    ? "Mend the file and choose it again."
    : stale || !data
    ? "Reading the file…"
    : whyNotReady(data, choices);
  const chooser = (
    <FileButton
      icon={FileUp}
      variant={file ? undefined : "primary"}
      accept={`.csv,.tsv,.txt,.xlsx${kind === "pedigree" ? ",.ped,.fam" : ""}`}
      onFiles={choose}
    >
      {file ? "Choose another file" : "Choose a file"}
    </FileButton>
  );
  return (
    <Dialog
      title={`Import ${LISTS[kind].title}`}
      subtitle={[project?.name, file?.filename].filter(Boolean).join(" · ")}
      size={file ? "large" : "medium"}
      onClose={onClose}
      footer={
        <>
          {file && chooser}
          {(["xlsx", "csv"] as const).map((format) => (
            <Button
              key={format}
              variant="plain"
              icon={Download}
              onClick={() => download("GET /list_template", { kind, format, projectId })}
            >
              {format.toUpperCase()} template
            </Button>
          ))}
          <span class="push" />
          <Button onClick={onClose}>Cancel</Button>
          <Button variant="primary" busy={busy} whyNot={whyNot} onClick={save}>Import</Button>
        </>
      }
    >
      <DropArea label="Drop the list" onFiles={choose}>
        {!file && (
          <EmptyState icon={FileSpreadsheet} title="Drop a list here">
            <p>{ABOUT[kind]} You see every change before anything is saved.</p>
            {chooser}
          </EmptyState>
        )}
        {file && (
          <ImportChoices
            {...{ kind, choices }}
            filename={file.filename}
            preview={error ? undefined : data}
            onChange={setChoices}
          />
        )}
        {error && <Notice tone="danger">{error}</Notice>}
        {file && !error && <PreviewRows preview={data} stale={stale} existing={choices.existing} />}
      </DropArea>
    </Dialog>
  );
}

/** The questions come first: an answer may settle a row's error. */
function whyNotReady(
  { ambiguousDate, differences, ready, rows }: ListPreview,
  choices: Choices,
): string | false {
  if (ambiguousDate && !choices.dateOrder) return "Choose the order of the dates.";
  if (differences > 0 && !choices.existing) return "Choose what happens to the filled-in values.";
  if (!ready) return "Mend the rows with errors and choose the file again.";
  return rows.every(({ action }) => action === "none") && "The list changes nothing.";
}

import type { VNode } from "preact";
import { Checkbox, Field, type Option, Select, TextInput } from "../../components/fields.tsx";
import { Notice } from "../../components/Notice.tsx";
import type { ListPreview, ListRequest } from "../../contract/api/lists.ts";
import {
  askDateOrder,
  askExisting,
  type DateOrder,
  defaultPanelName,
  type ExistingChoice,
  type ListKind,
} from "../../contract/lists.ts";

export type Choices = Pick<ListRequest, "name" | "keepUnknown" | "dateOrder" | "existing">;

interface Props {
  kind: ListKind;
  filename: string;
  preview?: ListPreview;
  choices: Choices;
  onChange: (choices: Choices) => void;
}

const DATE_ORDERS: Option<DateOrder>[] = [
  { value: "day-first", label: "Day first: 03/04 is 3 April" },
  { value: "month-first", label: "Month first: 03/04 is 4 March" },
];

const EXISTING: Option<ExistingChoice>[] = [
  { value: "keep", label: "Keep what is there" },
  { value: "replace", label: "Replace it from the list" },
];

/** What a file leaves to the user. No question has a default answer. */
export function ImportChoices({ kind, filename, preview, choices, onChange }: Props): VNode {
  const set = <Key extends keyof Choices>(key: Key) => (value: Choices[Key]): void =>
    onChange({ ...choices, [key]: value });
  const { name = defaultPanelName(filename), keepUnknown = false, dateOrder, existing } = choices;
  return (
    <>
      {kind === "panel" && (
        <Field label="Name of the pseudopanel">
          <TextInput
            value={name}
            placeholder={defaultPanelName(filename)}
            onChange={set("name")}
            maxLength={120}
          />
        </Field>
      )}
      {preview?.ambiguousDate && (
        <Notice
          tone={dateOrder ? "info" : "warning"}
          actions={
            <Select
              label="Order of dates"
              value={dateOrder}
              options={DATE_ORDERS}
              onChange={set("dateOrder")}
            />
          }
        >
          {askDateOrder(preview.ambiguousDate)}
        </Notice>
      )}
      {!!preview?.differences && (
        <Notice
          tone={existing ? "info" : "warning"}
          actions={
            <Select label="Filled-in values" value={existing} options={EXISTING} onChange={set("existing")} />
          }
        >
          {askExisting(preview.differences)}
        </Notice>
      )}
      {!!preview?.unknownGenes && (
        <Checkbox
          label="Keep the unknown symbols. They match no variant until a reference has them."
          value={keepUnknown}
          onChange={set("keepUnknown")}
        />
      )}
    </>
  );
}

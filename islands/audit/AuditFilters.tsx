import type { VNode } from "preact";
import { Button } from "../../components/Button.tsx";
import { DateField } from "../../components/DateField.tsx";
import { Field, NumberInput, type Option, Select } from "../../components/fields.tsx";
import type { AuditPage, AuditSearch } from "../../contract/api/audit.ts";
import { AUDIT_OBJECT_KINDS } from "../../contract/audit_objects.ts";
import { type UrlState, useUrl } from "../shared/url_state.tsx";

export function searchOf(url: UrlState): AuditSearch {
  return {
    userId: url.number("user"),
    action: url.get("action"),
    objectKind: AUDIT_OBJECT_KINDS.find((kind) => kind === url.get("kind")),
    objectId: url.number("id"),
    from: url.get("from"),
    to: url.get("to"),
  };
}

export function AuditFilters({ users, actions }: Pick<AuditPage, "users" | "actions">): VNode {
  const url = useUrl();
  const search = searchOf(url);
  const change = (name: string) => (value: string | number | null): void =>
    url.set({ [name]: value ?? undefined, page: undefined });
  const choice = (label: string, name: string, any: string, options: Option<string>[]): VNode => (
    <Field label={label}>
      <Select
        value={url.get(name) ?? ""}
        onChange={change(name)}
        options={[{ value: "", label: any }, ...options]}
      />
    </Field>
  );
  return (
    <div class="audit-filters" role="search">
      {choice(
        "Who",
        "user",
        "Anyone",
        users.map(({ userId, email }) => ({ value: `${userId}`, label: email })),
      )}
      {choice(
        "What",
        "action",
        "Anything",
        actions.map(({ action, words }) => ({ value: action, label: words })),
      )}
      {choice(
        "Object",
        "kind",
        "Any kind",
        AUDIT_OBJECT_KINDS.map((kind) => ({ value: kind, label: kind[0].toUpperCase() + kind.slice(1) })),
      )}
      <Field label="Object id">
        <NumberInput
          whole
          min={1}
          max={999_999_999}
          value={search.objectId ?? null}
          onChange={change("id")}
        />
      </Field>
      <DateField label="From" value={search.from ?? null} onChange={change("from")} />
      <DateField label="To" value={search.to ?? null} onChange={change("to")} />
      <Button
        variant="plain"
        whyNot={Object.values(search).every((value) => value === undefined) && "All events are shown."}
        onClick={() => url.go({})}
      >
        Clear
      </Button>
    </div>
  );
}

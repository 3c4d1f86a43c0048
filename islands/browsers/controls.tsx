import type { VNode } from "preact";
import { Field, Select } from "../../components/fields.tsx";
import { Pagination } from "../../components/Pagination.tsx";
import { BROWSER_PAGE_SIZES } from "../../contract/browsers.ts";
import { useUrl } from "../shared/url_state.tsx";

/** Changes one criterion in the address, and goes back to the first page. */
export function useCriterion(): (name: string) => (value: string | null) => void {
  const url = useUrl();
  return (name) => (value) => url.set({ [name]: value ?? undefined, at: undefined });
}

/** The first option stands for an absent parameter. */
export function Choice(
  { label, name, options, disabled }: {
    label: string;
    name: string;
    options: [value: string, label: string][];
    disabled?: boolean;
  },
): VNode {
  return (
    <Field label={label}>
      <Select
        value={useUrl().get(name) ?? options[0][0]}
        onChange={useCriterion()(name)}
        options={options.map(([value, label]) => ({ value, label }))}
        disabled={disabled}
      />
    </Field>
  );
}

export function Pages({ total, page, pageSize }: { total: number; page: number; pageSize: number }): VNode {
  const url = useUrl();
  return (
    <Pagination
      total={total}
      page={page}
      pageSize={pageSize}
      pageSizes={BROWSER_PAGE_SIZES}
      onPage={(at) => url.set({ at })}
      onPageSize={(rows) => url.set({ rows, at: undefined })}
    />
  );
}

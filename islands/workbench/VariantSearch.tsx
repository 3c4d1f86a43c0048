import type { VNode } from "preact";
import { useState } from "react";
import { SearchInput, Select } from "../../components/fields.tsx";
import { SEARCH_LABELS, type SearchField } from "../../contract/variant_grid.ts";
import { tell } from "../shared/ask.tsx";
import { useUrl } from "../shared/url_state.tsx";
import type { Grid } from "./use_grid.ts";

const OPTIONS = Object.entries(SEARCH_LABELS).map(([value, label]) => ({
  value: value as SearchField,
  label,
}));

export function VariantSearch({ search }: { search: Grid["search"] }): VNode {
  const url = useUrl();
  const [field, setField] = useState(search?.field);
  const [text, setText] = useState(search?.text ?? "");

  function apply(q: string): void {
    if (q && !field) tell("WRONG.", "Select item for filtering first.");
    else url.set({ by: q && field, q, page: undefined });
  }

  return (
    <form
      class="variant-search"
      role="search"
      onSubmit={(event) => (event.preventDefault(), apply(text.trim()))}
    >
      <Select
        label="Search by"
        placeholder="Search by"
        value={field ?? null}
        onChange={setField}
        options={OPTIONS}
      />
      <SearchInput
        label="Search variants"
        placeholder={field === "position" ? "chr1:1000-2000" : "Type, then Enter"}
        value={text}
        onChange={(typed) => {
          setText(typed);
          if (typed === "" && search) apply("");
        }}
      />
    </form>
  );
}

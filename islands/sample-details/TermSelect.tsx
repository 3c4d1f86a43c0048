import type { VNode } from "preact";
import { useState } from "react";
import type { Option } from "../../components/fields.tsx";
import { MultiSelect } from "../../components/MultiSelect.tsx";
import type { SampleDetails } from "../../contract/api/sample_details.ts";
import { detailLabel } from "../../contract/sample_details.ts";
import {
  MIN_TERM_SEARCH,
  ONTOLOGIES,
  type Ontology,
  readTerms,
  storeTerms,
  type Term,
} from "../../contract/terms.ts";
import type { Draft } from "../shared/draft.ts";
import { useQuery } from "../shared/use_query.ts";

interface Props {
  ontology: Ontology;
  draft: Draft<SampleDetails>;
  disabled: boolean;
}

export function TermSelect({ ontology, draft: { values, set }, disabled }: Props): VNode {
  const [search, setSearch] = useState("");
  const { data, error, stale } = useQuery("GET /terms", { ontology, search, sampleId: values.sampleId }, {
    delay: 120,
  });
  const chosen = readTerms(values[ontology]);
  // Enter must never add a match of an earlier text.
  const found = stale ? [] : data?.terms ?? [];
  const missing = data?.installed === false &&
    `${ONTOLOGIES[ontology]} is not installed in this workflow's reference`;
  const hint = search.trim().length < MIN_TERM_SEARCH && "Type at least three characters";
  return (
    <MultiSelect
      label={detailLabel(ontology, values.analysisType)}
      value={chosen.map(toOption)}
      options={found.map(toOption)}
      onSearch={setSearch}
      onChange={(options) => {
        const terms = options.map(({ value }) => [...chosen, ...found].find(({ code }) => code === value)!);
        set({ [ontology]: storeTerms(ontology, terms) });
      }}
      placeholder={missing || "Type at least three characters"}
      emptyText={error ?? (missing || hint || (stale ? "Searching…" : "Nothing matches"))}
      disabled={disabled}
    />
  );
}

function toOption({ code, name }: Term): Option<string> {
  return { value: code, label: name ? `${name} (${code})` : code };
}

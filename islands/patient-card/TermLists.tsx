import { Check, ListPlus, Plus, Search, SearchX, X } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "react";
import { type Column, DataTable } from "../../components/DataTable.tsx";
import { EmptyState } from "../../components/EmptyState.tsx";
import { SearchInput } from "../../components/fields.tsx";
import { Pagination } from "../../components/Pagination.tsx";
import { useRoleLevel } from "../../components/viewer.ts";
import type { PatientCard } from "../../contract/api/patients.ts";
import { ROLE } from "../../contract/roles.ts";
import {
  MIN_TERM_SEARCH,
  ONTOLOGIES,
  type Ontology,
  readTerms,
  storeTerms,
  type Term,
} from "../../contract/terms.ts";
import type { Draft } from "../shared/draft.ts";
import { useList } from "../shared/use_list.ts";
import { useQuery } from "../shared/use_query.ts";

const PAGE_SIZES = { icd11: 8, hpo: 12 };

/** The available terms beside the selected ones. A click on a row adds it, or removes it. */
export function TermLists({ ontology, draft }: { ontology: Ontology; draft: Draft<PatientCard> }): VNode {
  const name = ONTOLOGIES[ontology];
  const pageSize = PAGE_SIZES[ontology];
  const editable = useRoleLevel() >= ROLE.analyst;
  const selected = readTerms(draft.values[ontology]);
  // Selected terms come first as of the last keystroke, so that rows do not move under the pointer.
  const [query, setQuery] = useState({ search: "", first: [] as string[], page: 1 });
  const { data, error, stale } = useQuery("GET /terms", { ontology, pageSize, ...query }, { delay: 100 });

  const isSelected = (term: Term): boolean => selected.some(({ code }) => code === term.code);
  const select = (terms: Term[]): void => draft.set({ [ontology]: storeTerms(ontology, terms) });
  const selectedList = useList(selected, {
    columns: termColumns(() => editable && <X size={14} class="faint" />),
    pageSize,
    pageSizes: [pageSize],
  });

  return (
    <div class="term-lists">
      <div class="stack">
        <div class="row">
          <h3>Available</h3>
          <span class="push" />
          <SearchInput
            label={`Search ${name}`}
            maxLength={200}
            value={query.search}
            onChange={(search) => setQuery({ search, first: selected.map(({ code }) => code), page: 1 })}
          />
        </div>
        <DataTable<Term>
          label={`Available ${name} terms`}
          columns={termColumns((term) =>
            isSelected(term)
              ? <Check size={14} aria-label="Selected" />
              : editable && <Plus size={14} class="faint" />
          )}
          rows={data?.terms}
          rowKey={({ code }) => code}
          error={error}
          stale={stale}
          isActive={isSelected}
          onOpen={editable ? (term) => isSelected(term) || select([...selected, term]) : undefined}
          empty={!data?.installed
            ? (
              <EmptyState icon={SearchX} title={`${name} is not installed`}>
                No reference of this workspace's workflows has it. Ask the administrator to add it to one.
              </EmptyState>
            )
            : query.search.trim().length < MIN_TERM_SEARCH
            ? (
              <EmptyState icon={Search} title="Type at least three characters">
                Search by name or by code.
              </EmptyState>
            )
            : <EmptyState icon={SearchX} title="No term matches">Try another word.</EmptyState>}
        />
        <Pagination
          total={data?.total ?? 0}
          page={query.page}
          pageSize={pageSize}
          pageSizes={[pageSize]}
          onPage={(page) => setQuery({ ...query, page })}
          onPageSize={() => {}}
        />
      </div>
      <div class="stack">
        <div class="row">
          <h3>Selected</h3>
        </div>
        <DataTable
          label={`Selected ${name} terms`}
          {...selectedList.table}
          rowKey={({ code }) => code}
          onOpen={editable ? (term) => select(selected.filter(({ code }) => code !== term.code)) : undefined}
          empty={
            <EmptyState icon={ListPlus} title="None selected">Click an available term to add it.</EmptyState>
          }
        />
        <Pagination {...selectedList.pagination} />
      </div>
    </div>
  );
}

function termColumns(mark: (term: Term) => VNode | false): Column<Term>[] {
  return [
    { key: "code", header: "Code", cell: ({ code }) => <span class="mono">{code}</span> },
    { key: "name", header: "Name", grow: true, cell: ({ name }) => <span class="prose">{name}</span> },
    { key: "mark", header: "Selection", actions: true, cell: (term) => <div class="row">{mark(term)}</div> },
  ];
}

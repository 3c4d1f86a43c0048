import { Search, SearchX } from "lucide-preact";
import type { VNode } from "preact";
import { DataTable } from "../../components/DataTable.tsx";
import { EmptyState } from "../../components/EmptyState.tsx";
import { Field, TextInput } from "../../components/fields.tsx";
import { Panel } from "../../components/Panel.tsx";
import { useFormat } from "../../components/viewer.ts";
import type { LabVariant } from "../../contract/api/browsers.ts";
import { CLASS_GROUPS } from "../../contract/browsers.ts";
import { ANALYSIS_TYPE_LABELS } from "../../contract/workflows.ts";
import { useUrl } from "../shared/url_state.tsx";
import { parseSort, printSort } from "../shared/use_list.ts";
import { Carriers } from "./Carriers.tsx";
import { Choice, Pages } from "./controls.tsx";
import { variantQuery } from "./queries.ts";
import { type Rendered, useSearch } from "./use_search.ts";
import { variantColumns } from "./variant_columns.tsx";

export interface VariantSearchProps {
  title: string;
  pageSize: number;
  /** Lists nothing until something is typed. */
  needsText?: boolean;
  rendered?: Rendered<"POST /varsall">;
}

const keyOf = ({ variantId, analysisType }: LabVariant): string => `${variantId}-${analysisType}`;

export function VariantSearch({ title, pageSize, needsText, rendered }: VariantSearchProps): VNode {
  const url = useUrl();
  const format = useFormat();
  const query = variantQuery(url.get, pageSize);
  const isWaiting = needsText && !query.searchText;
  const { data, error, stale } = useSearch("POST /varsall", isWaiting ? null : query, rendered);
  const found = error ? undefined : data;
  const picked = found?.variants.find((row) => keyOf(row) === url.get("carriers"));
  const chosen = picked ?? (found?.total === 1 ? found.variants[0] : undefined);
  const unpicked = { carriers: undefined, carriers_at: undefined };

  function pick(row: LabVariant): void {
    const now = Object.fromEntries(new URLSearchParams(location.search));
    url.go({ ...now, ...unpicked, carriers: picked ? undefined : keyOf(row) });
  }

  return (
    <>
      <Panel title={title} note="Every small variant in your lab's samples">
        <div class="browser-filters variant-filters" role="search" aria-label="Variants">
          <Field
            label="Gene, rs id, HGVS name or position"
            note={found?.readAs ? `read as ${found.readAs}` : undefined}
          >
            <TextInput
              type="search"
              value={url.get("find") ?? ""}
              placeholder="BRCA1 c.68_69del, BRAF V600E, rs334 or chr17:43044000-43050000"
              onChange={(find) => url.set({ find, at: undefined, ...unpicked })}
            />
          </Field>
          <Choice
            label="Analysis"
            name="type"
            options={[["", "Both"], ["germline", ANALYSIS_TYPE_LABELS.germline], [
              "somatic",
              ANALYSIS_TYPE_LABELS.somatic,
            ]]}
          />
          <Choice label="Class" name="class" options={[["", "Any"], ...Object.entries(CLASS_GROUPS)]} />
        </div>
        {isWaiting
          ? (
            <EmptyState icon={Search} title="Who carries it?">
              Name a variant above to find its samples and patients.
            </EmptyState>
          )
          : (
            <DataTable
              label="Variants"
              columns={variantColumns(format)}
              rows={picked ? [picked] : data?.variants}
              error={error}
              stale={stale}
              rowKey={keyOf}
              sort={parseSort(url.get("order") ?? "class")}
              onSort={(sort) => url.set({ order: printSort(sort), at: undefined, ...unpicked })}
              onOpen={pick}
              isActive={(row) => row === chosen}
              empty={
                <EmptyState icon={SearchX} title="No variants found">
                  {query.searchText
                    ? "No sample has such a call, which does not say that the place was covered. " +
                      "An indel may have another spelling: try a range around it."
                    : query.analysisType || query.classGroup
                    ? "Choose another analysis or class."
                    : "Variants appear here as soon as a sample is analysed."}
                </EmptyState>
              }
            />
          )}
        {found && found.total > 1 && (picked
          ? (
            <div class="pagination">
              <button type="button" class="link" onClick={() => pick(picked)}>
                Back to all {format.integer(found.total)} variants
              </button>
            </div>
          )
          : <Pages {...found} pageSize={query.pageSize} />)}
      </Panel>
      {chosen && <Carriers key={keyOf(chosen)} variant={chosen} />}
    </>
  );
}

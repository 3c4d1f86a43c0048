import { SearchX } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "react";
import { Button } from "../../components/Button.tsx";
import { DataTable } from "../../components/DataTable.tsx";
import { EmptyState } from "../../components/EmptyState.tsx";
import { Panel } from "../../components/Panel.tsx";
import { useFormat, useRoleLevel } from "../../components/viewer.ts";
import { ROLE } from "../../contract/roles.ts";
import { sampleAddress } from "../samples/sample_address.ts";
import { useUrl } from "../shared/url_state.tsx";
import { parseSort, printSort } from "../shared/use_list.ts";
import { Pages } from "./controls.tsx";
import { examColumns } from "./exam_columns.tsx";
import { ExamFilters } from "./ExamFilters.tsx";
import { examQuery } from "./queries.ts";
import { type Rendered, useSearch } from "./use_search.ts";

export interface ExamSearchProps {
  title: string;
  pageSize: number;
  workflows: { workflowId: number; workflowName: string }[];
  rendered?: Rendered<"POST /br_exams">;
}

const CRITERIA = ["name", "workflow", "status", "from", "to", "diagnosis", "gene"];

export function ExamSearch({ title, pageSize, workflows, rendered }: ExamSearchProps): VNode {
  const url = useUrl();
  // Not in the address, which would leave names in the browser's history.
  const [patient, setPatient] = useState("");
  const query = { ...examQuery(url.get, pageSize), patient: patient || undefined };
  const { data, error, stale } = useSearch("POST /br_exams", query, rendered);
  const isNarrowed = patient !== "" || CRITERIA.some((name) => url.get(name));
  const columns = examColumns(useFormat(), {
    isViewer: useRoleLevel() >= ROLE.viewer,
    byGene: Boolean(data?.samples[0]?.geneFindings.length),
  });

  function clear(): void {
    setPatient("");
    url.set(Object.fromEntries([...CRITERIA, "mode", "at"].map((name) => [name, undefined])));
  }

  return (
    <Panel
      title={title}
      note="The samples of all projects"
      tools={
        <Button variant="plain" whyNot={!isNarrowed && "All samples are shown."} onClick={clear}>
          Clear
        </Button>
      }
    >
      <ExamFilters
        workflows={workflows}
        patient={patient}
        onPatient={(text) => (setPatient(text), url.set({ at: undefined }))}
      />
      <DataTable
        label="Examinations"
        columns={columns}
        rows={data?.samples}
        error={error}
        stale={stale}
        rowKey={({ sampleId }) => sampleId}
        sort={parseSort(url.get("order") ?? "-created")}
        onSort={(sort) => url.set({ order: printSort(sort), at: undefined })}
        onOpen={(row) => location.assign(sampleAddress(row))}
        empty={
          <EmptyState icon={SearchX} title="No examinations found">
            {isNarrowed
              ? "Widen the search, or clear it. A gene is found by its whole symbol."
              : "Create a project below, and upload its files."}
          </EmptyState>
        }
      />
      {data && !error && data.total > 0 && <Pages {...data} pageSize={query.pageSize} />}
    </Panel>
  );
}

import { Play, Rows3, SearchX, Upload } from "lucide-preact";
import type { VNode } from "preact";
import { Button } from "../../components/Button.tsx";
import { DataTable } from "../../components/DataTable.tsx";
import { EmptyState } from "../../components/EmptyState.tsx";
import { SearchInput } from "../../components/fields.tsx";
import { DropArea, FileButton, FolderButton } from "../../components/FileButton.tsx";
import { Pagination } from "../../components/Pagination.tsx";
import { Panel } from "../../components/Panel.tsx";
import { useFormat, useRoleLevel, useWhyNotRole } from "../../components/viewer.ts";
import type { Project } from "../../contract/api/projects.ts";
import type { Sample } from "../../contract/api/samples.ts";
import { counted } from "../../contract/format.ts";
import { ROLE } from "../../contract/roles.ts";
import { refusal } from "../../contract/sample_rules.ts";
import { STATUS } from "../../contract/statuses.ts";
import { ANALYSIS_TYPE } from "../../contract/workflows.ts";
import { notify } from "../shared/notify.tsx";
import { useUrl } from "../shared/url_state.tsx";
import { useAction } from "../shared/use_action.ts";
import { useList } from "../shared/use_list.ts";
import { useTicks } from "../shared/use_ticks.ts";
import { LANES_TO_COME } from "../upload/upload_queue.ts";
import { UploadPanel } from "../upload/UploadPanel.tsx";
import { useUploads } from "../upload/use_uploads.ts";
import { sampleColumns } from "./sample_columns.tsx";

const PAGE_SIZES = [5, 10, 25, 50, 100, 250, 500];

export function SampleList(
  { project, samples, error }: { project: Project; samples?: Sample[]; error?: string },
): VNode {
  const { projectId } = project;
  const url = useUrl();
  const roleLevel = useRoleLevel();
  const uploads = useUploads({ collection: "q", projectId });
  const { attempt, busy } = useAction();
  const ticks = useTicks<Sample>((row) => row.sampleId, (row) => row.sampleName);
  const list = useList(samples, {
    columns: sampleColumns(useFormat(), project),
    searchIn: ({ sampleName }) => sampleName,
    sort: { key: "id", descending: false },
    pageSizes: PAGE_SIZES,
    url,
  });

  const isMicrobiome = project.analysisType === ANALYSIS_TYPE.microbiome;
  const whyNotWrite = useWhyNotRole(ROLE.analyst);
  const ready = samples?.filter(({ status }) => status === STATUS.uploaded) ?? [];
  const ticked = samples?.filter(ticks.has) ?? [];

  function show(chosen: Sample[]): void {
    for (const { status, sampleName } of chosen) {
      const refused = refusal("readResults", status, roleLevel);
      if (refused) return notify(`${sampleName}: ${refused.message}`, "info");
    }
    url.go({ project: projectId, sample: chosen.map(({ sampleId }) => sampleId).join() });
  }

  function runAll(): void {
    attempt(async (api) => {
      let answer;
      const refusals: string[] = [];
      for (const { sampleId, sampleName } of ready) {
        const one = await api.call("POST /examination_validate", { sampleId, act: "BP" }).catch((
          error: Error,
        ) => error);
        if (one instanceof Error || one.status !== STATUS.submitted) {
          refusals.push(`${sampleName}: ${one.message}`);
        } else answer = one;
      }
      if (refusals.length > 0) throw new Error(refusals.join("\n"));
      return answer;
    });
  }

  return (
    <DropArea
      label={`Drop FASTQ ${isMicrobiome ? "" : "or VCF "}files, or a run's folder`}
      onFiles={whyNotWrite ? undefined : uploads.add}
    >
      <UploadPanel uploads={uploads} />
      <Panel
        title="Samples of subject"
        count={samples?.length}
        tools={
          <>
            {ticked.length > 0 && (
              <Button icon={Rows3} onClick={() => show(ticked)}>
                Show {isMicrobiome ? "composition" : "variants"} of {counted(ticked.length, "sample")}
              </Button>
            )}
            <SearchInput label="Search by SampleID" {...list.search} />
            <FileButton
              icon={Upload}
              variant={samples?.length === 0 && uploads.items.length === 0 ? "primary" : undefined}
              multiple
              whyNot={whyNotWrite}
              onFiles={uploads.add}
            >
              Upload files
            </FileButton>
            <FolderButton whyNot={whyNotWrite} onFiles={uploads.add} />
            {ready.length > 0 && (
              <Button
                variant="primary"
                icon={Play}
                busy={busy}
                whyNot={whyNotWrite ||
                  (uploads.sending && LANES_TO_COME)}
                onClick={runAll}
              >
                Run analysis
              </Button>
            )}
          </>
        }
      >
        <DataTable
          label="Samples"
          {...list.table}
          error={error}
          rowKey={({ sampleId }) => sampleId}
          ticks={ticks}
          onOpen={(sample) => show([sample])}
          empty={samples?.length
            ? (
              <EmptyState icon={SearchX} title="No examinations found">
                No SampleID contains that text.
              </EmptyState>
            )
            : (
              <EmptyState icon={Upload} title="No examinations found">
                Drop the run's FASTQ files or its folder here, and they pair up into samples by their names.
                {!isMicrobiome && " A VCF can stand in for a sample's reads."}
              </EmptyState>
            )}
        />
        <Pagination {...list.pagination} />
      </Panel>
    </DropArea>
  );
}

import { FileArchive, Files, Upload } from "lucide-preact";
import type { VNode } from "preact";
import { Button } from "../../components/Button.tsx";
import { DataTable } from "../../components/DataTable.tsx";
import { EmptyState } from "../../components/EmptyState.tsx";
import { DropArea, FileButton, FolderButton } from "../../components/FileButton.tsx";
import { Notice } from "../../components/Notice.tsx";
import { Pagination } from "../../components/Pagination.tsx";
import { useFormat, useWhyNotRole } from "../../components/viewer.ts";
import { COLLECTIONS, type FilePlace, listExtensions } from "../../contract/collections.ts";
import { counted } from "../../contract/format.ts";
import { ROLE } from "../../contract/roles.ts";
import { useList } from "../shared/use_list.ts";
import { useQuery } from "../shared/use_query.ts";
import { UploadPanel } from "../upload/UploadPanel.tsx";
import { useUploads } from "../upload/use_uploads.ts";
import { fileColumns } from "./file_columns.tsx";
import { useDownload } from "./use_download.ts";

const PAGE_SIZES = [5, 10];

interface Props extends FilePlace {
  /** Why nothing can be uploaded now, beyond the role and the collection. */
  whyNotUpload?: string;
}

/** One collection of a project, a sample or an external examination. */
export default function FilePanel({ whyNotUpload, ...place }: Props): VNode {
  const format = useFormat();
  const { label, extensions, writable } = COLLECTIONS[place.collection];
  const query = useQuery("GET /get_files", place);
  // Another place's files must never show under this one's name.
  const files = query.stale ? undefined : query.data?.files;
  const uploads = useUploads(place);
  const download = useDownload();
  const list = useList(files, {
    columns: fileColumns(format, {
      withSample: files?.some(({ sampleId }) => sampleId) === true && !place.sampleId,
    }),
    pageSizes: PAGE_SIZES,
  });
  const lowRole = useWhyNotRole(ROLE.analyst);
  const whyNot = lowRole || whyNotUpload;
  const bytes = files?.reduce((sum, { size }) => sum + size, 0) ?? 0;

  return (
    <DropArea label={`Drop files for ${label}`} onFiles={writable && !whyNot ? uploads.add : undefined}>
      <div class="row">
        {!!files?.length && <span class="soft">{counted(files.length, "file")} · {format.bytes(bytes)}</span>}
        <div class="row push">
          {place.collection !== "q" && (
            <Button
              icon={FileArchive}
              busy={download.busy}
              whyNot={lowRole || (!files?.length && "There are no files.")}
              onClick={() => download.start("GET /download_files", place)}
            >
              DOWNLOAD ALL
            </Button>
          )}
          {writable && (
            <FileButton
              icon={Upload}
              multiple
              accept={listExtensions(extensions)}
              whyNot={whyNot}
              onFiles={uploads.add}
            >
              Upload files
            </FileButton>
          )}
          {place.collection === "q" && !place.sampleId && (
            <FolderButton whyNot={whyNot} onFiles={uploads.add} />
          )}
        </div>
      </div>
      <UploadPanel uploads={uploads} />
      {query.outdated && <Notice tone="warning">This list may be out of date. {query.outdated}</Notice>}
      <DataTable
        label={label}
        {...list.table}
        error={query.error}
        rowKey={({ fileId }) => fileId}
        empty={
          <EmptyState icon={Files} title="No files">
            {writable
              ? whyNot || `Drop files here, or choose Upload files: ${listExtensions(extensions)}.`
              : "An analysis puts its files here when it has finished."}
          </EmptyState>
        }
      />
      <Pagination {...list.pagination} />
    </DropArea>
  );
}

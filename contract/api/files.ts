import { z } from "zod";
import { COLLECTION_KEYS } from "../collections.ts";
import { ROLE } from "../roles.ts";
import { Done, type Endpoints, Id, Moment, text } from "./endpoint.ts";
import { lenient, maybe, Switch } from "./lenient.ts";
import { Sample } from "./samples.ts";

export const StoredFile = z.object({
  fileId: z.number(),
  filename: z.string(),
  name: z.string().describe("The same as filename"),
  md5: z.string(),
  size: z.number(),
  sampleId: z.number().nullable(),
  sampleName: z.string().nullable(),
  problem: z.string().nullable().describe("Why the file cannot be read"),
  kept: z.string().nullable().describe("Why the file cannot be deleted"),
  created: Moment,
});
export type StoredFile = z.infer<typeof StoredFile>;

const CollectionKey = lenient(z.enum(COLLECTION_KEYS), (key) => key === "c" ? "cnv" : key);
const Md5 = z.string().regex(/^[\da-f]{32}$/i, "expected an MD5 of 32 hexadecimal digits").toLowerCase();

/** A collection and its owner, in any of the API's spellings. An id of 0 means none. */
export const PlaceFields = z.object({
  collection: maybe(CollectionKey),
  mycol: maybe(CollectionKey).describe("The same as collection"),
  projectId: maybe(Id),
  sampleId: maybe(Id),
  externalExaminationId: maybe(Id),
  myId: maybe(Id).describe("The external examination in f_examinations_ext, else the sample"),
  myid: maybe(Id).describe("The same as my_id"),
});
export type PlaceFields = z.output<typeof PlaceFields>;

/** One file: by its id, or by its place with its name or MD5. All that is given must fit. */
export const FileFields = PlaceFields.extend({
  fileId: maybe(Id),
  filename: maybe(text(1024)),
  myMd5: maybe(Md5),
  myhash: maybe(Md5).describe("The same as my_md5"),
});
export type FileFields = z.output<typeof FileFields>;

const PrefixColumns = maybe(Switch).describe("Name the samples of a multi-sample VCF FILE_COLUMN");

/** The `Upload-Metadata` of a resumable upload. Without a collection, it goes to `q`. */
export const UploadMetadata = PlaceFields.extend({
  filename: text(1024).min(1),
  md5: Md5.optional(),
  prefixColumns: PrefixColumns,
});
export type UploadMetadata = z.infer<typeof UploadMetadata>;

/** The fields of a multipart upload, beside its files. */
export const UploadFields = PlaceFields.extend({
  md5: maybe(Md5).describe("To have a single file verified"),
  prefixColumns: PrefixColumns,
});

const FileList = z.object({ files: z.array(StoredFile) });
export const ChangedFiles = z.object({ ...Done.shape, ...FileList.shape });

const LIST = {
  summary: "The files in one collection of a project, a sample or an external examination",
  access: ROLE.viewer,
  input: PlaceFields,
  output: FileList,
};
const PROJECT_LIST = { access: ROLE.viewer, input: z.object({ projectId: Id }), output: FileList };
const DOWNLOAD = {
  summary: "Download a file, or the part of it that a Range header asks for",
  access: ROLE.analyst,
  input: FileFields,
  output: { contentType: "application/octet-stream" },
};
const DELETE = {
  summary: "Delete an uploaded file. The answer lists those that are left",
  access: ROLE.analyst,
  input: FileFields,
  output: ChangedFiles,
};

export const filesApi = {
  "GET /get_files": LIST,
  "POST /get_files": LIST,
  "POST /mongo_files": LIST,
  "POST /project_files_data": { ...PROJECT_LIST, summary: "A project's FASTQ and VCF input files" },
  "POST /project_files_others": { ...PROJECT_LIST, summary: "A project's other files" },
  "GET /get_file": DOWNLOAD,
  "GET /mongo_be_file": DOWNLOAD,
  "GET /download_files": {
    summary: "Download a whole collection as a zip",
    access: ROLE.analyst,
    notInTrial: true,
    input: PlaceFields,
    output: { contentType: "application/zip" },
  },
  "POST /del_files": DELETE,
  "DELETE /mongo_be_file": DELETE,
  "POST /uploadfilestatus": {
    summary: "The status of a project and of its samples after an upload",
    access: ROLE.analyst,
    input: z.object({ projectId: Id }),
    output: z.object({ status: z.number(), samples: z.array(Sample) }),
  },
} satisfies Endpoints;

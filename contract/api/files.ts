import { z } from "zod";
import { COLLECTION_KEYS } from "../collections.ts";
import { ROLE } from "../roles.ts";
import { type Endpoints, Id, Moment, text } from "./endpoint.ts";

export const StoredFile = z.object({
  fileId: z.number(),
  filename: z.string(),
  md5: z.string(),
  size: z.number(),
  sampleId: z.number().nullable(),
  problem: z.string().nullable().describe("Why the file cannot be read"),
  created: Moment,
});
export type StoredFile = z.infer<typeof StoredFile>;

/** The `Upload-Metadata` of a resumable upload. */
export const UploadMetadata = z.object({
  projectId: Id,
  filename: text(1024).min(1),
  md5: z.string().regex(/^[\da-f]{32}$/i).toLowerCase().optional(),
});
export type UploadMetadata = z.infer<typeof UploadMetadata>;

export const filesApi = {
  "GET /get_files": {
    summary: "The files in one collection of a project or of a sample",
    access: ROLE.viewer,
    input: z.object({
      collection: z.enum(COLLECTION_KEYS),
      projectId: Id.optional(),
      sampleId: Id.optional(),
    }),
    output: z.object({ files: z.array(StoredFile) }),
  },
} satisfies Endpoints;

import { z } from "zod";
import { ROLE } from "../roles.ts";
import { type Endpoints, Id, text } from "./endpoint.ts";
import { maybe } from "./lenient.ts";

export const FileTwin = z.object({ filename: z.string(), warning: z.string() });
export type FileTwin = z.infer<typeof FileTwin>;

export const TwinQuery = z.object({
  projectId: maybe(Id).describe("Checksums are compared for the files that this project already has"),
  sampleId: maybe(Id).describe("Stands for its project"),
  filenames: z.array(text(1024)).max(20_000),
});
export type TwinQuery = z.output<typeof TwinQuery>;

export const fileTwinsApi = {
  "POST /file_twins": {
    summary: "Warnings for input files whose name or checksum the workspace has under another patient",
    access: ROLE.analyst,
    input: TwinQuery,
    output: z.object({ twins: z.array(FileTwin) }),
    maxBodyBytes: 4 * 1024 * 1024,
  },
} satisfies Endpoints;

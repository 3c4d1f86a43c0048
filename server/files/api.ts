import type { filesApi } from "../../contract/api/files.ts";
import { projectStatus } from "../../contract/statuses.ts";
import { listSamples } from "../samples/list_samples.ts";
import type { Handlers } from "../web/handlers.ts";
import { deleteFile } from "./delete_file.ts";
import { downloadAll, downloadFile } from "./download_files.ts";
import { readPlace } from "./file_place.ts";
import { listFiles } from "./list_files.ts";

type FileHandlers = Handlers<typeof filesApi>;

const list: FileHandlers["GET /get_files"] = async ({ db, actor, input }) => ({
  files: await listFiles(db, actor, readPlace(input)),
});

const download: FileHandlers["GET /get_file"] = ({ services, actor, input, http }) =>
  downloadFile(services, actor, input, http.req.raw);

const remove: FileHandlers["POST /del_files"] = async ({ services, db, actor, input }) => ({
  files: await listFiles(db, actor, await deleteFile(services, actor, input)),
  message: "Your file was deleted.",
});

export const fileHandlers: FileHandlers = {
  "GET /get_files": list,
  "POST /get_files": list,
  "POST /mongo_files": list,
  "POST /project_files_data": (request) => list({ ...request, input: { ...request.input, collection: "q" } }),
  "POST /project_files_others": (request) =>
    list({ ...request, input: { ...request.input, collection: "o" } }),
  "GET /get_file": download,
  "GET /mongo_be_file": download,
  "GET /download_files": ({ services, actor, input, http }) =>
    downloadAll(services, actor, readPlace(input), http.req.raw),
  "POST /del_files": remove,
  "DELETE /mongo_be_file": remove,

  // Each file set its sample's status as it arrived, so there is nothing left to do but tell.
  async "POST /uploadfilestatus"({ db, actor, input }) {
    const samples = await listSamples(db, actor, input.projectId);
    return { samples, status: projectStatus(samples.map(({ status }) => status)) };
  },
};

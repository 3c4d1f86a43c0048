import { type Context, Hono } from "hono";
import { z } from "zod";
import type { Endpoint } from "../../contract/api/endpoint.ts";
import { ChangedFiles, UploadFields } from "../../contract/api/files.ts";
import {
  type Collection,
  EXTERNAL_COLLECTION,
  hasExtension,
  listExtensions,
  MAX_FILE_BYTES,
  overLimit,
} from "../../contract/collections.ts";
import { ROLE } from "../../contract/roles.ts";
import { toWire } from "../../contract/wire_names.ts";
import { type Actor, checkAccess } from "../accounts/actor.ts";
import { findSession } from "../accounts/sessions.ts";
import { Refused } from "../errors.ts";
import type { Services } from "../services.ts";
import { parseInput } from "../web/parse_input.ts";
import { enterRequest, headerToken } from "../web/request_scope.ts";
import { addUpload, checkUpload, type Upload } from "./add_upload.ts";
import { fileLabel } from "./file_label.ts";
import { readPlace } from "./file_place.ts";
import { listFiles } from "./list_files.ts";
import { type Form, readForm } from "./read_form.ts";

/** So much is taken on trust, so that a small form may have its token after its file. */
const UNSIGNED_BYTES = 4 * 1024 * 1024;

interface FormRoute extends Endpoint {
  /** Where a file goes when the form names neither a collection nor `my_id`. */
  collection: Collection;
  /** The route takes only these, on top of the collection's own rule. */
  extensions?: string[];
}

const FORM = {
  access: ROLE.analyst,
  multipart: true,
  input: UploadFields.extend({
    file: z.file().describe("One or more, under any field name"),
    token: z.string().optional().describe(
      "In place of the Authorization header. Put it before a file of over 4 MB",
    ),
  }),
  output: ChangedFiles,
};

export const FORM_ROUTES: Record<`POST /${string}`, FormRoute> = {
  "POST /uploadfile": { ...FORM, summary: "Upload files, by default to a project's inputs", collection: "q" },
  "POST /uploadcsvfile": { ...FORM, summary: "Upload CSV files", collection: "o", extensions: ["csv"] },
  "POST /uploadxlsx": { ...FORM, summary: "Upload XLSX files", collection: "o", extensions: ["xlsx"] },
  "POST /uploadfileprivat": { ...FORM, summary: "Upload files, by default to other files", collection: "o" },
};

/** Uploads in one multipart request. */
export function formRoutes(services: Services): Hono {
  const routes = new Hono();
  for (const [call, route] of Object.entries(FORM_ROUTES)) {
    routes.post(
      call.split(" ")[1],
      async (http) => http.json(toWire(await receive(services, http, route)) as object),
    );
  }
  return routes;
}

async function receive(
  services: Services,
  http: Context,
  route: FormRoute,
): Promise<z.infer<typeof ChangedFiles>> {
  const { db, store } = services;
  const mayCarryToken = !headerToken(http) && /^multipart\//i.test(http.req.header("Content-Type") ?? "");
  if (!mayCarryToken) await enterRequest(services, http, route.access);

  await using folder = await store.scratch();
  let sender: Actor | undefined;
  let checked = 0;
  const form = await readForm(http.req.raw, folder.path, async (form, bytes) => {
    if (bytes <= UNSIGNED_BYTES) return;
    sender ??= await identify(services, http, form).catch((error) => {
      const mayBeLate = error instanceof Refused && error.code === "unauthenticated" &&
        !form.fields.has("token");
      throw mayBeLate
        ? new Refused(error.code, `${error.message} A token field must come before the file.`)
        : error;
    });
    const file = form.files.at(-1);
    if (!file) return;
    if (file.size > MAX_FILE_BYTES) throw new Refused("too_large", overLimit(file.filename, file.size, "q")!);
    // A large file is refused before its end, if the fields before it say enough.
    const known = knownUploads(http, route, form)?.at(-1);
    if (
      known && (checked < form.files.length || overLimit(known.filename, known.size, known.place.collection))
    ) {
      checked = form.files.length;
      await checkUpload(services, sender, known);
    }
  });

  const actor = await identify(services, http, form);
  const uploads = describeUploads(http, route, form);
  if (uploads.length === 0) throw new Refused("invalid", "The form holds no file.");
  const names = uploads.map(({ filename, place }) => fileLabel(filename, place.collection));
  const twice = names.find((name, index) => names.indexOf(name) < index);
  if (twice) throw new Refused("invalid", `The form holds two files named ${twice}.`);
  for (const upload of uploads) await checkUpload(services, actor, upload);
  for (const upload of uploads) await addUpload(services, actor, upload);
  return {
    message: "File upload finished. It is safe to close the window now",
    files: await listFiles(db, actor, uploads[0].place),
  };
}

async function identify(services: Services, http: Context, { fields }: Form): Promise<Actor> {
  const token = fields.get("token")?.replace(/^Bearer\s+/i, "");
  if (!token || headerToken(http)) {
    return (await enterRequest(services, http, ROLE.analyst)).actor;
  }
  const session = await findSession(services.db, token);
  checkAccess(session, ROLE.analyst);
  return session!.actor!;
}

function knownUploads(http: Context, route: FormRoute, form: Form): Upload[] | undefined {
  const has = (...names: string[]): boolean =>
    names.some((name) => form.fields.get(name) || http.req.query(name));
  const known = has("collection", "mycol") &&
    has("my_id", "id_examination", "id_examination_ext", "id_project");
  return known ? describeUploads(http, route, form) : undefined;
}

function describeUploads({ req }: Context, route: FormRoute, form: Form): (Upload & { path: string })[] {
  const { md5, prefixColumns, ...fields } = parseInput(UploadFields, {
    ...req.query(),
    ...Object.fromEntries(form.fields),
  });
  if (md5 && form.files.length > 1) throw new Refused("invalid", "md5 can only be given with a single file.");
  const place = readPlace(fields, fields.myId ? EXTERNAL_COLLECTION : route.collection);
  const { extensions } = route;
  const misfit = extensions && form.files.find(({ filename }) => !hasExtension(filename, extensions));
  if (misfit) {
    throw new Refused(
      "invalid",
      `${req.path} takes only ${listExtensions(extensions)}, not ${misfit.filename}.`,
    );
  }
  return form.files.map((file) => ({ ...file, place, md5, prefixColumns }));
}

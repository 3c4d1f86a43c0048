import { FileStore as TusStore } from "@tus/file-store";
import { Server as TusServer, type Upload as TusUpload } from "@tus/server";
import { type Context, Hono } from "hono";
import { z } from "zod";
import { type Endpoints, type ErrorBody, Nothing } from "../../contract/api/endpoint.ts";
import { UploadMetadata } from "../../contract/api/files.ts";
import { UPLOAD_PATH } from "../../contract/collections.ts";
import { ROLE } from "../../contract/roles.ts";
import type { Actor } from "../accounts/actor.ts";
import { notFound, Refused } from "../errors.ts";
import type { Services } from "../services.ts";
import { parseInput } from "../web/parse_input.ts";
import { enterRequest } from "../web/request_scope.ts";
import { addUpload, checkUpload, type Upload } from "./add_upload.ts";
import { readPlace } from "./file_place.ts";
import { uploadsFolder } from "./unfinished_uploads.ts";

const ABANDONED_AFTER_MS = 7 * 24 * 3600 * 1000;

const ONE_UPLOAD = { access: ROLE.analyst, input: z.object({ id: z.string() }), output: Nothing };

export const UPLOAD_ROUTES = {
  "POST /uploads": {
    ...ONE_UPLOAD,
    summary:
      "Start a resumable upload (tus 1.0). Upload-Metadata holds filename; id_project, id_examination or my_id; " +
      "collection (by default q); and, to have the file verified, md5.",
    input: Nothing,
  },
  "PATCH /uploads/{id}": {
    ...ONE_UPLOAD,
    summary: "Send the next part of a resumable upload. HEAD tells the offset.",
  },
  "DELETE /uploads/{id}": { ...ONE_UPLOAD, summary: "Give up a resumable upload" },
} satisfies Endpoints;

export function uploadRoutes(services: Services): Hono {
  const directory = uploadsFolder(services.settings);
  Deno.mkdirSync(directory, { recursive: true });
  const datastore = new TusStore({ directory, expirationPeriodInMilliseconds: ABANDONED_AFTER_MS });
  const finishing = new Map<string, Promise<void>>();

  // Who is behind each request that the library handles, and what was thrown inside it.
  const visits = new WeakMap<object, { actor: Actor; error?: Error }>();
  const tus = new TusServer({
    path: UPLOAD_PATH,
    datastore,
    relativeLocation: true,
    allowedOrigins: [],
    async onUploadCreate(request, upload) {
      if (upload.size === undefined) throw new Refused("invalid", "Upload-Length is missing.");
      await checkUpload(services, visits.get(request)!.actor, describeUpload(upload));
      await datastore.deleteExpired().catch(() => {});
      return { metadata: { ...upload.metadata, workspace: String(visits.get(request)!.actor.workspaceId) } };
    },
    onResponseError(request, error) {
      if (!("status_code" in error)) visits.get(request)!.error = error;
      return undefined;
    },
  });

  async function findUpload(actor: Actor, id: string): Promise<TusUpload> {
    const upload = /^\w+$/.test(id) ? await datastore.getUpload(id).catch(() => undefined) : undefined;
    if (upload?.metadata?.workspace !== String(actor.workspaceId)) throw notFound("upload", id);
    return upload;
  }

  async function finish(actor: Actor, upload: TusUpload): Promise<void> {
    try {
      await addUpload(services, actor, { ...describeUpload(upload), path: upload.storage!.path });
    } catch (error) {
      // After any other failure the bytes stay, and the client's next request finishes the upload.
      if (error instanceof Refused) await datastore.remove(upload.id);
      throw error;
    }
    await datastore.remove(upload.id);
  }

  async function handle(http: Context): Promise<Response> {
    const { actor } = await enterRequest(services, http, ROLE.analyst);
    const known = http.req.param("id");
    if (known) await findUpload(actor, known);
    // Hono routes HEAD as GET. A true GET would hand the bytes back out.
    if (http.req.raw.method === "GET") throw notFound("upload", known!);
    visits.set(http.req.raw, { actor });
    const response = await tus.handleWeb(http.req.raw);
    if (!response.ok) return await failure(response, visits.get(http.req.raw)!.error);
    if (http.req.method === "DELETE") return response;

    // Any request that finds all bytes present finishes the upload, so a crash after the last byte loses nothing.
    const id = known ?? response.headers.get("Location")!.split("/").at(-1)!;
    const upload = await findUpload(actor, id);
    if (upload.offset === upload.size) {
      if (!finishing.has(id)) finishing.set(id, finish(actor, upload).finally(() => finishing.delete(id)));
      await finishing.get(id);
    }
    return response;
  }

  return new Hono().post("/uploads", handle).on(["GET", "PATCH", "DELETE"], "/uploads/:id", handle);
}

function describeUpload({ metadata, size }: TusUpload): Upload {
  const { filename, md5, prefixColumns, ...fields } = parseInput(UploadMetadata, metadata ?? {});
  return { place: readPlace(fields, "q"), filename, md5, prefixColumns, size: size! };
}

/** The library's refusals in our error shape. What our own code threw goes on to the usual handler. */
async function failure(response: Response, thrown?: Error): Promise<Response> {
  const message = (await response.text()).trim();
  if (thrown) throw thrown;
  return Response.json({ error: { code: "upload", message } } satisfies ErrorBody, {
    // A client retries after a 5xx, and an extension that is not offered will not be next time either.
    status: response.status === 501 ? 400 : response.status,
  });
}

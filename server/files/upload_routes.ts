import { type Context, Hono } from "hono";
import { z } from "zod";
import { type Endpoints, type ErrorBody, Nothing } from "../../contract/api/endpoint.ts";
import { UPLOAD_PATH } from "../../contract/collections.ts";
import { ROLE } from "../../contract/roles.ts";
import type { Actor } from "../accounts/actor.ts";
import { notFound } from "../errors.ts";
import type { Services } from "../services.ts";
import { enterRequest } from "../web/request_scope.ts";
import { ResumableUploads, type UploadState } from "./resumable_uploads.ts";
import { storageError } from "./storage_error.ts";
import { byteCount, carriesBytes, checkVersion, TUS_VERSION, TusRefusal } from "./tus_headers.ts";
import { ABANDONED_AFTER_SECONDS } from "./unfinished_uploads.ts";
import { drainBody } from "./upload_body.ts";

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
    summary: "Send the next part of a resumable upload. HEAD tells the offset. " +
      "Upload-Md5 may give the whole file's MD5, if Upload-Metadata did not.",
  },
  "DELETE /uploads/{id}": { ...ONE_UPLOAD, summary: "Give up a resumable upload" },
} satisfies Endpoints;

/** tus 1.0, with its extensions creation, creation-with-upload, expiration and termination. */
export function uploadRoutes(services: Services): Hono {
  const uploads = new ResumableUploads(services);

  async function begin(actor: Actor, request: Request): Promise<Response> {
    const { headers } = request;
    const size = byteCount(headers, "Upload-Length");
    const key = await uploads.begin(actor, { size, metadata: headers.get("Upload-Metadata") ?? "" });
    const state = await uploads.advance(
      actor,
      key,
      carriesBytes(headers) ? { offset: 0, request } : undefined,
    );
    return answer(201, state, { Location: `${UPLOAD_PATH}/${key}` });
  }

  async function goOn(actor: Actor, request: Request, key: string): Promise<Response> {
    const { method, headers } = request;
    // Hono routes HEAD as GET. A true GET would hand the bytes back out.
    if (method === "GET" || !/^[\w-]+$/.test(key)) throw notFound("upload", key);
    if (method === "HEAD") return answer(200, await uploads.advance(actor, key));
    if (method === "DELETE") {
      await uploads.giveUp(actor, key);
      return answer(204);
    }
    if (!carriesBytes(headers)) throw new TusRefusal(415, "Send a part as application/offset+octet-stream.");
    return answer(
      204,
      await uploads.advance(actor, key, { offset: byteCount(headers, "Upload-Offset"), request }),
    );
  }

  async function handle(http: Context): Promise<Response> {
    const { actor } = await enterRequest(services, http, ROLE.analyst);
    const [request, key] = [http.req.raw, http.req.param("id")];
    try {
      if (request.method !== "GET") checkVersion(request.headers);
      return await (key ? goOn(actor, request, key) : begin(actor, request));
    } catch (error) {
      if (storageError(error)) await drainBody(request);
      if (!(error instanceof TusRefusal)) throw error;
      return Response.json({ error: { code: "upload", message: error.message } } satisfies ErrorBody, {
        status: error.status,
        headers: { "Tus-Resumable": TUS_VERSION, "Tus-Version": TUS_VERSION },
      });
    }
  }

  return new Hono().post("/uploads", handle).on(["GET", "PATCH", "DELETE"], "/uploads/:id", handle);
}

function answer(status: number, state?: UploadState, extra?: Record<string, string>): Response {
  const headers = new Headers({ ...extra, "Tus-Resumable": TUS_VERSION, "Cache-Control": "no-store" });
  if (state) {
    headers.set("Upload-Offset", String(state.received));
    headers.set("Upload-Length", String(state.size));
  }
  if (state?.metadata) {
    if (status === 200) headers.set("Upload-Metadata", state.metadata);
    else headers.set("Upload-Expires", new Date(Date.now() + ABANDONED_AFTER_SECONDS * 1000).toUTCString());
  }
  return new Response(null, { status, headers });
}

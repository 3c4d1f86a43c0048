import type { Context } from "hono";
import type { ErrorBody } from "../../contract/api/endpoint.ts";
import { InputError } from "../../genomics/formats/input_error.ts";
import { isConnectionLost } from "../db/connection_lost.ts";
import { Refused } from "../errors.ts";
import { storageError } from "../files/storage_error.ts";
import { log } from "../log.ts";
import { requestId } from "../operations/observe_requests.ts";

export interface Failure {
  status: Refused["status"] | 500 | 507;
  code: string;
  message: string;
}

const NO_DATABASE: Failure = {
  status: 503,
  code: "database_unavailable",
  message:
    "The database cannot be reached just now. Try again in a minute, and check that your last change was saved.",
};

/** The one place where an error becomes a status and a sentence for the user. */
export function describeFailure(error: unknown, http: Context): Failure {
  if (error instanceof Refused) return { status: error.status, code: error.code, message: error.message };
  if (error instanceof InputError) return { status: 400, code: "invalid_file", message: error.message };
  const mark = requestId(http);
  const outage = storageError(error) ?? (isConnectionLost(error) ? NO_DATABASE : undefined);
  log.error("A request failed", { request: mark, code: outage?.code, error });
  if (outage) return { status: outage.status, code: outage.code, message: outage.message };
  return {
    status: 500,
    code: "internal",
    message: `Something went wrong on the server. Its log has the cause under ${mark}.`,
  };
}

export function errorResponse(error: unknown, http: Context): Response {
  const { status, code, message } = describeFailure(error, http);
  return http.json({ error: { code, message } } satisfies ErrorBody, status);
}

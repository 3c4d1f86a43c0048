import type { Context } from "hono";
import type { ErrorBody } from "../../contract/api/endpoint.ts";
import { InputError } from "../../genomics/formats/input_error.ts";
import { Refused } from "../errors.ts";
import { stackForLog } from "../stack_for_log.ts";

export interface Failure {
  status: Refused["status"] | 500;
  code: string;
  message: string;
}

/** The one place where an error becomes a status and a sentence for the user. */
export function describeFailure(error: unknown, { req }: Context): Failure {
  if (error instanceof Refused) return { status: error.status, code: error.code, message: error.message };
  if (error instanceof InputError) return { status: 400, code: "invalid_file", message: error.message };
  const mark = crypto.randomUUID().slice(0, 8);
  console.error(`Error ${mark} in ${req.method} ${req.path}:`, stackForLog(error));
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

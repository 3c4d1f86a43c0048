import { z } from "zod";
import type { RoleLevel } from "../roles.ts";

/**
 * Who may call: anyone, any signed-in user, the provider's administrator,
 * or a member of the active workspace from this level up.
 */
export type Access = "public" | "user" | "admin" | RoleLevel;

/** An answer that is a file, not JSON. */
export interface FileOutput {
  contentType: string;
}

export interface Endpoint {
  summary: string;
  access: Access;
  /** The path's `{parameters}` together with the query and the JSON body, in plain names. */
  input: z.ZodObject;
  output: z.ZodType | FileOutput;
  /** Some inputs are answered with a file of this type in place of `output`. */
  fileOutput?: FileOutput;
  /** The body is a multipart form, not JSON. */
  multipart?: boolean;
  /** Refused to a workspace with the trial edition: always, or for the inputs that the function picks. */
  notInTrial?: true | ((input: Record<string, unknown>) => boolean);
  /** By default 1 MB. */
  maxBodyBytes?: number;
}

/** Endpoints by method and path under `/ra`, as in `"GET /projects"`. */
export type Endpoints = Record<`${"GET" | "POST" | "PUT" | "PATCH" | "DELETE"} /${string}`, Endpoint>;

export const ErrorBody = z.object({ error: z.object({ code: z.string(), message: z.string() }) });
export type ErrorBody = z.infer<typeof ErrorBody>;

/** A whole number, also when it arrives as text. */
export const WholeNumber = z.coerce.number<number | string>().int().min(0).max(2 ** 31 - 1);
export const Id = WholeNumber;

/** An ISO 8601 moment. */
export const Moment = z.string();

export const Nothing = z.object({});

/** What an action answers with: the sentence to show. */
export const Done = z.object({ message: z.string() });

/** Typed text, trimmed. PostgreSQL cannot store NUL or half of a surrogate pair. */
export function text(maxLength: number): z.ZodString {
  return z.string().trim().max(maxLength).refine(
    (value) => !value.includes("\0") && value.isWellFormed(),
    "contains a character that cannot be stored",
  );
}

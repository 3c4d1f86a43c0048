import type { Context } from "hono";
import type { z } from "zod";
import { fromWire, wireName } from "../../contract/wire_names.ts";
import { Refused } from "../errors.ts";
import { readBody } from "./read_body.ts";

/** Parses wire fields into a schema's plain ones. A refusal names the field as the caller wrote it. */
export function parseInput<Schema extends z.ZodType>(schema: Schema, fields: unknown): z.output<Schema> {
  const plain = fromWire(fields);
  if (hidesToString(plain)) throw new Refused("invalid", "No field can be named to_string.");
  const parsed = schema.safeParse(plain, { reportInput: true });
  if (parsed.success) return parsed.data;
  const [{ path, message, input }] = parsed.error.issues;
  const field = path.map((key) => typeof key === "string" ? wireName(key) : String(key)).join(".");
  const cause = input === undefined || Number.isNaN(input)
    ? "is missing or of the wrong kind"
    : `is not valid: ${message}`;
  throw new Refused("invalid", `${field || "The request"} ${cause}`.replace(/\.?$/, "."));
}

/** The fields of the query, the body and the path, the later winning. */
export async function requestFields({ req }: Context, maxBodyBytes: number): Promise<object> {
  return { ...req.query(), ...await readBody(req.raw, maxBodyBytes), ...req.param() };
}

/** Forgiving fields read any value as text or as a number, which throws for an object with a `toString` of its own. */
function hidesToString(value: unknown): boolean {
  if (value === null || typeof value !== "object") return false;
  return Object.hasOwn(value, "toString") || Object.values(value).some(hidesToString);
}

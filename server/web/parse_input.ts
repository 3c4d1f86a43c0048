import type { Context } from "hono";
import type { z } from "zod";
import { fromWire, wireName } from "../../contract/wire_names.ts";
import { Refused } from "../errors.ts";

const MAX_NESTING = 16;

/** Parses wire fields into a schema's plain ones. A refusal names the field as the caller wrote it. */
export function parseInput<Schema extends z.ZodType>(schema: Schema, fields: unknown): z.output<Schema> {
  const parsed = schema.safeParse(fromWire(fields), { reportInput: true });
  if (parsed.success) return parsed.data;
  const [{ path, message, input }] = parsed.error.issues;
  const field = path.map((key) => typeof key === "string" ? wireName(key) : String(key)).join(".");
  const cause = input === undefined || Number.isNaN(input)
    ? "is missing or of the wrong kind"
    : `is not valid: ${message}`;
  throw new Refused("invalid", `${field || "The request"} ${cause}`.replace(/\.?$/, "."));
}

/** The fields of the query, the JSON body and the path, the later winning. */
export async function requestFields({ req }: Context): Promise<object> {
  return { ...req.query(), ...parseBody(await req.text()), ...req.param() };
}

function parseBody(text: string): object {
  if (text.trim() === "") return {};
  let body: unknown;
  try {
    body = JSON.parse(text);
  } catch {
    throw new Refused("invalid", "The request body is not valid JSON.");
  }
  if (body === null || typeof body !== "object" || Array.isArray(body)) {
    throw new Refused("invalid", "The request body must be a JSON object.");
  }
  if (isDeeperThan(body, MAX_NESTING)) {
    throw new Refused("invalid", `The request body is nested over ${MAX_NESTING} deep.`);
  }
  return body;
}

function isDeeperThan(value: unknown, levels: number): boolean {
  if (value === null || typeof value !== "object") return false;
  return levels === 0 || Object.values(value).some((item) => isDeeperThan(item, levels - 1));
}

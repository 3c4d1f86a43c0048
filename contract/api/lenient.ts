import { z } from "zod";
import { parseDecimal } from "../format.ts";
import { Id } from "./endpoint.ts";

/** `schema`, after `read` has brought other spellings to it. Typed callers see `Input`. */
export function lenient<Schema extends z.ZodType, Input = z.input<Schema>>(
  schema: Schema,
  read: (value: unknown) => unknown,
): z.ZodType<z.output<Schema>, Input> {
  return z.preprocess(read, schema) as unknown as z.ZodType<z.output<Schema>, Input>;
}

/** A field that may be left out, null or empty. */
export function maybe<Schema extends z.ZodType>(
  schema: Schema,
): z.ZodOptional<z.ZodType<z.output<Schema> | undefined, z.input<Schema> | null>> {
  const optional = schema.optional();
  return lenient<typeof optional, z.input<Schema> | null>(
    optional,
    (value) => value === null || value === "" ? undefined : value,
  ).optional();
}

/** A list, or its only item. */
export function listOf<Item extends z.ZodType>(
  item: Item,
  maxLength: number,
): z.ZodType<z.output<Item>[], z.input<Item>[]> {
  return lenient(z.array(item).max(maxLength), (value) => Array.isArray(value) ? value : [value]);
}

/** A value, or a row that holds it under one of `keys`. */
export function valueOrRow<Schema extends z.ZodType>(
  schema: Schema,
  ...keys: string[]
): z.ZodType<z.output<Schema>, z.input<Schema>> {
  return lenient(
    schema,
    (value) => isRow(value) ? value[keys.find((key) => key in value) ?? keys[0]] : value,
  );
}

export function idList(key: string, maxLength: number): z.ZodType<number[], (number | string)[]> {
  return listOf(valueOrRow(lenient(Id, (value) => value ?? undefined), key), maxLength);
}

export function isRow(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** A number, also as text with either decimal mark. */
export function decimal(schema: z.ZodNumber): z.ZodType<number, number> {
  return lenient(schema, (value) => typeof value === "string" ? parseDecimal(value) ?? value : value);
}

const SWITCH_VALUES = new Map([["1", true], ["true", true], ["0", false], ["false", false]]);

export const Switch = lenient(z.boolean(), (value) => SWITCH_VALUES.get(String(value)) ?? value);

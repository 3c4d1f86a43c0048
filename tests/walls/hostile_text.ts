import { z } from "zod";
import { API } from "../../contract/api/api.ts";

/** Text with a meaning of its own: credentials, addresses, an image, a place, and second names for a field. */
const NOT_FREE = /email$|password|verify|code$|token|logo|^birthNo$|^cancerType$|^polyT$|^tierNote$/i;

/**
 * A formula, the end of either kind of attribute, and an element named `mark`, in few enough characters for any
 * field and without the slash that a file's name cannot hold.
 */
export function hostile(mark, suffix = "") {
  return `=7*6"'><${mark}>${suffix}`;
}

/** The path of every field of a call's input, nested ones too, with its JSON schema. */
export function fieldsOf(schema) {
  const walk = (node, path) =>
    (node.anyOf ?? [node]).flatMap((kind) => [
      ...path.length > 0 ? [{ path, schema: kind }] : [],
      ...Object.entries(kind.properties ?? {}).flatMap(([name, field]) => walk(field, [...path, name])),
      ...kind.items ? walk(kind.items, [...path, 0]) : [],
    ]);
  return walk(z.toJSONSchema(schema, { io: "input", unrepresentable: "any" }), []);
}

export function valueAt(input, path) {
  return path.reduce((value, key) => value?.[key], input);
}

export function withValue(input, [key, ...rest], value) {
  const changed = rest.length > 0 ? withValue(input?.[key], rest, value) : value;
  if (typeof key === "number") {
    return Object.assign(Array.isArray(input) ? [...input] : [], { [key]: changed });
  }
  return { ...typeof input === "object" && input, [key]: changed };
}

let texts = 0;

/** The input, with hostile text in every field that it leaves out and that takes free text. Null keeps one empty. */
export function withHostileText(call, input, mark) {
  const schema = API[call]?.input;
  if (!schema) return input;
  return fieldsOf(schema).reduce((filled, { path, schema: field }) => {
    const isFree = field.type === "string" && !NOT_FREE.test(String(path.at(-1))) &&
      valueAt(filled, path) === undefined && typeof valueAt(filled, path.slice(0, -1)) === "object";
    if (!isFree) return filled;
    // Numbered, because some names must be unique.
    const tried = withValue(filled, path, hostile(mark, ++texts));
    const faults = schema.safeParse(tried).error?.issues ?? [];
    return faults.some((fault) => fault.path.join() === path.join()) ? filled : tried;
  }, input);
}

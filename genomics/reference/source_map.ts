import type { SourceKind } from "../../contract/reference.ts";
import { SOURCE_FILES } from "./layout.ts";
import type { Reference } from "./open_reference.ts";

/** Stores a small source as the entries of a map. `part` picks among the source's files. */
export function writeSourceMap<T>(
  dir: string,
  kind: SourceKind,
  map: Map<string, T>,
  part = 0,
): Promise<void> {
  return Deno.writeTextFile(`${dir}/${SOURCE_FILES[kind][part]}`, JSON.stringify([...map]));
}

/** Reads what `writeSourceMap` stored, or nothing where the source is not installed. */
export async function readSourceMap<T>(
  reference: Reference,
  kind: SourceKind,
  part = 0,
): Promise<Map<string, T> | undefined> {
  if (!reference.manifest.sources[kind]) return undefined;
  return new Map(JSON.parse(await Deno.readTextFile(`${reference.dir}/${SOURCE_FILES[kind][part]}`)));
}

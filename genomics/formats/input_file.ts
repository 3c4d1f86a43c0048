import { basename } from "node:path";

/** A file to read. Stored files sit under generated keys, so messages use `name`, never `path`. */
export interface InputFile {
  path: string;
  name: string;
}

export function inputFile(path: string): InputFile {
  return { path, name: basename(path) };
}

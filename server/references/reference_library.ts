import { readdir } from "node:fs/promises";
import { join } from "node:path";
import { openReference, type Reference } from "../../genomics/reference/open_reference.ts";
import { Refused } from "../errors.ts";

/** The references in the data folder. It reads the folder each time, so a new one needs no restart. */
export class ReferenceLibrary {
  constructor(private readonly root: string) {}

  folder(name: string): string {
    return join(this.root, name);
  }

  async names(): Promise<string[]> {
    const entries = await readdir(this.root).catch(() => []);
    return entries.filter((name) => !name.startsWith(".")).sort();
  }

  /** The current version of a reference. */
  async open(name: string): Promise<Reference> {
    const names = await this.names();
    if (names.includes(name)) return await openReference(this.folder(name));
    const installed = names.length > 0 ? `Installed: ${names.join(", ")}.` : "None is installed.";
    throw new Refused(
      "invalid",
      `There is no reference named ${name}. ${installed} Add one with "readout reference build --out $READOUT_DATA/references/NAME".`,
    );
  }
}

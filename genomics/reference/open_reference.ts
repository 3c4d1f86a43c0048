import { resolve } from "node:path";
import { REFERENCE_FORMAT, ReferenceManifest } from "../../contract/reference.ts";
import { InputError } from "../formats/input_error.ts";
import { CURRENT_FILE, MANIFEST_FILE, sourcePath, VERSIONS_DIR } from "./layout.ts";

/** One version of a reference. Its files never change, whatever is built later. */
export interface Reference {
  /** The folder of this very version; `openReference` takes it too. */
  dir: string;
  manifest: ReferenceManifest;
  /** Has its `.fai` and `.dict` beside it. Exists only where the reference has a genome: see `requireGenome`. */
  fastaPath: string;
  geneModelPath?: string;
}

/** Opens the current version of a reference, or the very version whose folder is given. */
export async function openReference(dir: string): Promise<Reference> {
  const reference = await findReference(dir);
  if (reference) return reference;
  throw new InputError(`${dir} is not a reference. Make one with "readout reference build --out ${dir}".`);
}

/** As `openReference`, but a folder that holds no reference gives undefined. */
export async function findReference(root: string): Promise<Reference | undefined> {
  const current = await readIfPresent(resolve(root, CURRENT_FILE));
  const dir = current === undefined ? resolve(root) : resolve(root, VERSIONS_DIR, current.trim());
  const text = await readIfPresent(resolve(dir, MANIFEST_FILE));
  if (text === undefined && current === undefined) return undefined;
  const fields = parseFields(text);
  if (Number(fields.format) > REFERENCE_FORMAT) {
    const maker = typeof fields.builtBy === "string" ? `Readout ${fields.builtBy}` : "a later Readout";
    throw new InputError(
      `The reference in ${root} was built by ${maker}, in a format that this release cannot read. ` +
        "Install that version, or build the reference into a new folder.",
    );
  }
  const manifest = ReferenceManifest.safeParse(fields).data;
  if (!manifest) {
    throw new InputError(
      `The reference in ${root} is damaged or was made by another release of Readout: its manifest cannot ` +
        "be read. Copy it again, or build it into a new folder.",
    );
  }
  const geneModelPath = manifest.sources.genes && sourcePath(dir, "genes");
  return { dir, manifest, fastaPath: sourcePath(dir, "fasta"), geneModelPath };
}

/** Refuses a reference without a genome. `purpose` is what needs one, as "Aligning reads". */
export function requireGenome(reference: Reference, purpose: string): void {
  if (reference.manifest.sources.fasta) return;
  throw new InputError(
    `${purpose} needs a genome, and this reference has none. Add one with "readout reference build --fasta".`,
  );
}

/** Refuses a reference without a 16S taxonomy. */
export function requireTaxonomy(reference: Reference): void {
  if (reference.manifest.sources.taxonomy) return;
  throw new InputError(
    "A microbiome analysis needs a 16S taxonomy, and this reference has none. " +
      'Add one with "readout reference build --taxonomy".',
  );
}

function parseFields(text = ""): Record<string, unknown> {
  try {
    return { ...JSON.parse(text) };
  } catch {
    return {};
  }
}

async function readIfPresent(path: string): Promise<string | undefined> {
  try {
    return await Deno.readTextFile(path);
  } catch (error) {
    if (error instanceof Deno.errors.NotFound || error instanceof Deno.errors.NotADirectory) return undefined;
    throw error;
  }
}

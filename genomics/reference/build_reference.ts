import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { REFERENCE_FORMAT, ReferenceManifest } from "../../contract/reference.ts";
import metadata from "../../package.json" with { type: "json" };
import { InputError } from "../formats/input_error.ts";
import { assemblyNamed } from "../formats/vcf/assemblies.ts";
import { MANIFEST_FILE } from "./layout.ts";
import { lockFolder } from "./lock_folder.ts";
import { findReference, openReference, type Reference } from "./open_reference.ts";
import { prepareSources } from "./prepare_sources.ts";
import { publishVersion } from "./publish_version.ts";
import { sourceFiles, type SourceOptions } from "./source_files.ts";
import { stagingFolder } from "./staging_folder.ts";
import { VersionBuilder } from "./version_builder.ts";

export interface BuildOptions extends SourceOptions {
  out: string;
  /** By default that of the existing reference, else GRCh38. */
  assembly?: string;
  synthetic?: boolean;
  onProgress?: (message: string) => void;
}

const VERSION_DIGITS = 12;

/**
 * Builds a new version of the reference in `out`, from the given files and the current version's other sources,
 * and makes it current. A refused file leaves the reference as it was.
 */
export async function buildReference(options: BuildOptions): Promise<Reference> {
  const { out, onProgress = () => {} } = options;
  const given = await sourceFiles(options);
  if (existsSync(`${out}/${MANIFEST_FILE}`)) {
    throw new InputError(
      `${out} holds a ${MANIFEST_FILE}, as one version of a reference does. Give the reference's own folder.`,
    );
  }
  await Deno.mkdir(out, { recursive: true });
  using _lock = await lockFolder(out, () => onProgress(`Waiting for another build in ${out}`));
  const previous = await findReference(out);
  const assembly = chooseAssembly(options, previous);

  await using staging = await stagingFolder(out);
  const builder = new VersionBuilder({ dir: staging.path, assembly, onProgress }, previous);
  await prepareSources(given, builder);
  // Parsing puts the keys in one order, whether a source was prepared or carried over.
  const manifest = ReferenceManifest.parse({
    format: REFERENCE_FORMAT,
    version: "",
    assembly,
    synthetic: options.synthetic ?? previous?.manifest.synthetic ?? false,
    contigs: await builder.contigs(),
    sources: builder.sources,
  });
  manifest.version = createHash("sha256").update(JSON.stringify(manifest)).digest("hex").slice(
    0,
    VERSION_DIGITS,
  );
  // Outside the hash: the same sources are the same version, whichever release built them.
  const text = JSON.stringify({ ...manifest, builtBy: metadata.version }, null, 2);
  await Deno.writeTextFile(`${staging.path}/${MANIFEST_FILE}`, `${text}\n`);
  return await openReference(await publishVersion(out, staging.path, manifest.version));
}

/** Stored classes and comments belong to an assembly, so a reference never changes its own. */
function chooseAssembly({ out, assembly: asked }: BuildOptions, previous?: Reference): string {
  const before = previous?.manifest.assembly;
  if (!asked) return before ?? "GRCh38";
  const assembly = /^(hg|GRCh)\d+(\.p\d+)?$/i.test(asked) ? assemblyNamed(asked)?.name ?? asked : asked;
  if (before === undefined || before === assembly) return assembly;
  throw new InputError(`The reference in ${out} is ${before}. Build ${assembly} into a folder of its own.`);
}

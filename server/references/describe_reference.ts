import type { ReferenceSummary } from "../../contract/api/workflows.ts";
import { REFERENCE_KINDS, SOURCE_LABELS } from "../../contract/reference.ts";
import { InputError } from "../../genomics/formats/input_error.ts";
import type { Reference } from "../../genomics/reference/open_reference.ts";
import { Refused } from "../errors.ts";
import type { ReferenceLibrary } from "./reference_library.ts";

const INSTALL_ADVICE =
  'No reference is installed. On the server, run "readout reference install grch38", or ' +
  'build one from your own files with "readout reference build --out $READOUT_DATA/references/NAME".';

export async function listReferences(
  library: ReferenceLibrary,
): Promise<{ references: ReferenceSummary[]; advice: string | null }> {
  const described = await Promise.all(
    (await library.names()).map((name) => describeReference(library, name)),
  );
  return {
    references: described.map(({ summary }) => summary),
    advice: described.some(({ reference }) => reference) ? null : INSTALL_ADVICE,
  };
}

/** A reference that is missing, damaged or still being built is described by its problem. */
export async function describeReference(
  library: ReferenceLibrary,
  name: string,
): Promise<{ summary: ReferenceSummary; reference?: Reference }> {
  try {
    const reference = await library.open(name);
    const { assembly, version, synthetic } = reference.manifest;
    const sources = REFERENCE_KINDS.map((kind) => {
      const source = reference.manifest.sources[kind];
      return {
        kind,
        label: SOURCE_LABELS[kind],
        filename: source?.file ?? null,
        release: source?.release ?? null,
        records: source?.records ?? null,
      };
    });
    return { reference, summary: { name, problem: null, assembly, version, synthetic, sources } };
  } catch (error) {
    if (!(error instanceof InputError || error instanceof Refused)) throw error;
    // Where the data folder lies is not a member's business.
    const problem = error.message.replaceAll(library.folder(name), `$READOUT_DATA/references/${name}`);
    return { summary: { name, problem, assembly: null, version: null, synthetic: false, sources: [] } };
  }
}

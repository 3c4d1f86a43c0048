import type { UrlChanges } from "../shared/url_state.tsx";

type Keyed = { sampleId: number; cnvId: number };

/** Two samples can have the same CNV. */
export function cnvKey({ sampleId, cnvId }: Keyed): string {
  return `${sampleId}-${cnvId}`;
}

/** Opens a CNV's plot, and on request the genome browser. */
export function cnvAddress(row: Keyed, igv?: boolean): UrlChanges {
  return { cnv: cnvKey(row), gene: undefined, ...igv && { igv: 1 } };
}

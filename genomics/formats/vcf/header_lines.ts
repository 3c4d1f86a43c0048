import type { ReferenceManifest } from "../../../contract/reference.ts";

/** How the header of a VCF that a pipeline writes begins. */
export function openingLines({ assembly, version, contigs }: ReferenceManifest): string[] {
  return [
    "##fileformat=VCFv4.2",
    "##source=Readout",
    `##reference=${assembly}`,
    `##readoutReferenceVersion=${version}`,
    ...contigs.map(({ name, length }) => `##contig=<ID=${name},length=${length}>`),
  ];
}

export function formatLine([id, number, type, description]: string[]): string {
  return `##FORMAT=<ID=${id},Number=${number},Type=${type},Description="${description}">`;
}

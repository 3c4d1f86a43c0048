import type { Allele } from "../../../contract/effects.ts";
import type { Sequences } from "../memory_genome.ts";
import { type Cell, lines, RELEASE_DATE } from "./text.ts";

export type InfoField = [id: string, number: string, type: string, description: string];

export interface SiteRecord {
  allele: Allele;
  id: Cell;
  filter?: string;
  /** Fields that are undefined are left out. */
  info: Record<string, Cell | undefined>;
}

/** A VCF without samples. */
export function sitesVcf(
  { meta, contigs, fields, records }: {
    meta: string[];
    contigs: Sequences["contigs"];
    fields: InfoField[];
    records: SiteRecord[];
  },
): string {
  return lines([
    "##fileformat=VCFv4.2",
    `##fileDate=${RELEASE_DATE}`,
    ...meta,
    "##synthetic=Every record is made up",
    ...contigs.map(({ name, length }) => `##contig=<ID=${name},length=${length}>`),
    ...fields.map(([id, number, type, description]) =>
      `##INFO=<ID=${id},Number=${number},Type=${type},Description="${description}">`
    ),
    "#CHROM\tPOS\tID\tREF\tALT\tQUAL\tFILTER\tINFO",
    ...records.map(({ allele, id, filter = ".", info }) => {
      const pairs = Object.entries(info).filter(([, value]) => value !== undefined).map((pair) =>
        pair.join("=")
      );
      return [allele.contig, allele.position, id, allele.ref, allele.alt, ".", filter, pairs.join(";")].join(
        "\t",
      );
    }),
  ]);
}

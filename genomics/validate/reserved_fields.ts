import type { VcfField } from "../formats/vcf/vcf_header.ts";

export type FieldShape = Pick<VcfField, "number" | "type">;

/** The keys to which the VCF standard gives a fixed shape, whether or not a header declares them. */
export const RESERVED_FIELDS: Record<"INFO" | "FORMAT", Map<string, FieldShape>> = {
  INFO: shapes([
    ["1", "String", "AA"],
    ["A", "String", "CIGAR"],
    ["1", "Integer", "AN DP END MQ0 NS"],
    ["A", "Integer", "AC"],
    ["R", "Integer", "AD ADF ADR"],
    ["1", "Float", "BQ"],
    ["A", "Float", "AF"],
    ["0", "Flag", "DB H2 H3 SOMATIC VALIDATED 1000G"],
  ]),
  FORMAT: shapes([
    ["1", "String", "GT FT"],
    ["1", "Integer", "DP GQ MQ PQ PS"],
    ["A", "Integer", "EC"],
    ["R", "Integer", "AD ADF ADR"],
    ["G", "Integer", "PL"],
    ["G", "Float", "GL GP"],
  ]),
};

function shapes(rows: [number: string, type: string, keys: string][]): Map<string, FieldShape> {
  return new Map(
    rows.flatMap(([number, type, keys]) => keys.split(" ").map((key) => [key, { number, type }])),
  );
}

import type { ColumnRole } from "../../contract/vcf_columns.ts";
import type { Db } from "../db/database.ts";
import { sampleInputs } from "./sample_inputs.ts";

export interface VcfSource {
  fileId: number;
  /** In the store. Each sample has a key of its own, so samples of one file are told by `md5`. */
  key: string;
  name: string;
  md5: string;
  /** Null when the file holds one sample. */
  column: string | null;
  /** What the header of a multi-sample file says of the column. */
  role: ColumnRole | null;
}

/** The uploaded VCF that a sample is made from; nothing for one made from reads. The caller has scoped the id. */
export async function vcfSource(db: Db, sampleId: number): Promise<VcfSource | undefined> {
  const vcf = (await sampleInputs(db, sampleId))?.vcf;
  if (!vcf) return undefined;
  const { id: fileId, key, name, md5, vcfColumn: column, vcfRole: role } = vcf;
  return { fileId, key, name, md5, column, role };
}

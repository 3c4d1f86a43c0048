import type { ColumnRole } from "../../contract/vcf_columns.ts";
import type { InputFile } from "../formats/input_file.ts";
import { readVcfHeader } from "../formats/vcf/read_vcf_header.ts";
import { headerValues, parseStructured, type VcfHeader } from "../formats/vcf/vcf_header.ts";

export interface VcfSample {
  /** Absent for a file with no sample column, which still holds one sample. */
  column?: string;
  role?: ColumnRole;
}

/** The samples of a VCF, from its header alone. */
export async function vcfSamples(file: InputFile): Promise<VcfSample[]> {
  return samplesOf(await readVcfHeader(file));
}

/** Roles come from what the header says, never from the order of the columns: callers disagree on it. */
export function samplesOf(header: VcfHeader): VcfSample[] {
  if (header.samples.length === 0) return [{}];
  const tumours = new Set(headerValues(header, "tumor_sample"));
  const normals = new Set(headerValues(header, "normal_sample"));
  for (const pairs of headerValues(header, "PEDIGREE").map(parseStructured)) {
    const derived = pairs?.get("Derived");
    const original = pairs?.get("Original");
    if (!derived || !original) continue;
    tumours.add(derived);
    normals.add(original);
  }
  for (const pairs of headerValues(header, "SAMPLE").map(parseStructured)) {
    if (pairs?.get("IsTumor") === "yes") tumours.add(pairs.get("ID") ?? "");
  }
  return header.samples.map((column) => {
    const stated = tumours.has(column) || normals.has(column);
    const tumour = stated ? tumours.has(column) : /^tumou?r$/i.test(column);
    const normal = stated ? normals.has(column) : /^normal$/i.test(column);
    return tumour === normal ? { column } : { column, role: tumour ? "tumour" : "normal" };
  });
}

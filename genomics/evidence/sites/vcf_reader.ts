import { InputError } from "../../formats/input_error.ts";
import type { InputFile } from "../../formats/input_file.ts";
import { altKind } from "../../formats/vcf/alt_kind.ts";
import { readVcf, type VcfHeader, type VcfRecord } from "../../formats/vcf/read_vcf.ts";
import { checkBuild } from "../../reference/check_build.ts";
import type { SiteReader, SourceAllele } from "./compile_sites.ts";

/** How one publisher's VCF is reduced. */
export interface VcfFormat {
  /** What every record of this source has: "an rs id". */
  expected: string;
  release(header: VcfHeader, file: InputFile): string | undefined;
  /** What to keep of one ALT; nothing where the record lacks what is `expected`. */
  payload(record: VcfRecord, altIndex: number, file: InputFile): string | undefined;
}

const NO_SEQUENCE = { setAside: "ALT is not a sequence" };

export function vcfReader(format: VcfFormat): SiteReader {
  return async (file, assembly) => {
    const { header, records, warnings } = await readVcf(file);
    const statements = header.lines.filter((line) => /^##(reference|assembly|contig)=/.test(line));
    checkBuild(file, assembly, { statements, contigs: header.contigs });
    return { alleles: splitAlleles(records, format, file), release: format.release(header, file), warnings };
  };
}

async function* splitAlleles(
  batches: AsyncIterable<VcfRecord[]>,
  format: VcfFormat,
  file: InputFile,
): AsyncGenerator<SourceAllele[]> {
  const lacking = { setAside: `without ${format.expected}` };
  let recognised = false;
  for await (const records of batches) {
    const alleles: SourceAllele[] = [];
    for (const record of records) {
      const { contig, position, ref, alts } = record;
      if (alts.length === 0) alleles.push(NO_SEQUENCE);
      for (const [index, alt] of alts.entries()) {
        const payload = format.payload(record, index, file);
        recognised ||= payload !== undefined;
        if (payload === undefined) alleles.push(lacking);
        else alleles.push(altKind(alt) === "bases" ? { contig, position, ref, alt, payload } : NO_SEQUENCE);
      }
    }
    yield alleles;
  }
  if (!recognised) {
    throw new InputError(
      `${file.name} holds no record with ${format.expected}. Is it the right file, and whole?`,
    );
  }
}

import { isCarrier, isSure } from "../../contract/family_genotypes.ts";
import type { Fingerprint, SexEstimate } from "../../contract/identity_evidence.ts";
import { linkageOf } from "../family/ploidy.ts";
import { readGenotypes } from "../family/read_genotypes.ts";
import type { InputFile } from "../formats/input_file.ts";
import type { Reference } from "../reference/open_reference.ts";
import { estimateSex, type SexEvidence, type TargetDepth } from "./estimate_sex.ts";
import { FingerprintBuilder } from "./fingerprint.ts";
import { isSnv } from "./spread.ts";

export interface IdentityOptions extends Pick<Fingerprint, "panel"> {
  vcf: InputFile;
  /** Needed when the file has several sample columns. */
  column?: string;
  reference: Reference;
  tumour?: boolean;
  coverage?: TargetDepth[];
}

/** What one sample's own results say of who it is from. */
export async function sampleIdentity(
  { vcf, column, reference, panel, tumour = false, coverage }: IdentityOptions,
): Promise<{ sex: SexEstimate; fingerprint: Fingerprint }> {
  const { assembly } = reference.manifest;
  const builder = new FingerprintBuilder();
  const sites: SexEvidence["sites"] = [];
  for await (const batch of readGenotypes({ vcf, reference, columns: column ? [column] : undefined })) {
    builder.add(batch);
    for (const { allele, genotypes: [genotype] } of batch) {
      if (!isCarrier(genotype) || !isSure(genotype) || !isSnv(allele)) continue;
      if (linkageOf(allele, assembly) === "X") {
        sites.push({ position: allele.position, het: genotype.call === "het" });
      }
    }
  }
  return {
    sex: estimateSex({ sites, coverage, assembly, tumour }),
    fingerprint: builder.finish({ assembly, panel, tumour }),
  };
}

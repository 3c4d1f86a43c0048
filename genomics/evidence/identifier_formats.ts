import { headerValues } from "../formats/vcf/vcf_header.ts";
import type { VcfFormat } from "./sites/vcf_reader.ts";

/** The payload is the rs id's number. */
export const DBSNP_FORMAT: VcfFormat = {
  expected: "an rs id",
  release: (header) => headerValues(header, "dbSNP_BUILD_ID")[0] ?? headerValues(header, "fileDate")[0],
  payload: (record) => /^rs(\d+)/.exec(record.id)?.[1] ?? /^\d+/.exec(record.info("RS") ?? "")?.[0],
};

/** The payload is the COSV id, or the COSM or COSN id of releases before 90. */
export const COSMIC_FORMAT: VcfFormat = {
  expected: "a COSMIC id",
  release: (header) =>
    /v\d+/.exec(headerValues(header, "source")[0] ?? "")?.[0] ?? headerValues(header, "fileDate")[0],
  payload: (record) => /COS[VMN]\d+/.exec(record.id)?.[0],
};

import type { InputWarnings } from "../formats/input_warnings.ts";
import { CallReader } from "../formats/vcf/call_reader.ts";
import type { Vcf } from "../formats/vcf/read_vcf.ts";
import { SET_ASIDE } from "../formats/vcf/set_aside.ts";
import type { Genome } from "../genome/genome.ts";
import { normalise } from "../genome/normalise.ts";
import type { BuildCheck } from "./build_check.ts";
import { CallSorter } from "./call_sorter.ts";
import type { CallTally } from "./call_tally.ts";
import type { CnvRecords } from "./cnv_records.ts";
import { mergeCalls } from "./merge_calls.ts";
import type { PlacedCall } from "./placed_call.ts";
import type { ContigSurvey } from "./survey_vcf.ts";

/** Few enough that their annotations stay in the processor's cache, and are collected while young. */
const BATCH_CALLS = 200;

interface PlaceOptions {
  vcf: Vcf;
  sample: number;
  genome: Genome;
  build: BuildCheck;
  contigs: Map<string, ContigSurvey>;
  tally: CallTally;
  cnvs: CnvRecords;
  warnings: InputWarnings;
}

/** Streams one sample's calls in batches: normalised, each allele once, each contig's together and by position. */
export async function* placeCalls(options: PlaceOptions): AsyncGenerator<PlacedCall[]> {
  const { vcf, sample, genome, build, contigs, tally, cnvs, warnings } = options;
  const reader = new CallReader(vcf.header, warnings);
  const sorter = new CallSorter((first, second) => {
    tally.setAside(SET_ASIDE.duplicate);
    return mergeCalls(first, second, warnings);
  });
  let batch: PlacedCall[] = [];

  for await (const records of vcf.records) {
    for (const record of records) {
      const contig = contigs.get(record.contig)!;
      const alleles = reader.read(record, sample).map((allele) => cnvs.take(allele, contig.name));
      tally.addRecord(alleles);
      const calls = alleles.filter(({ setAside }) => !setAside).map(({ alt, support }): PlacedCall => {
        const placement = build.place(record);
        if (placement === "mismatch") {
          warnings.add(record.line, "REF differs from the reference genome. The call is kept and flagged.");
        }
        const allele = normalise(
          { contig: contig.name, position: record.position, ref: record.ref, alt },
          genome,
        );
        return { allele, support, placement, record };
      });
      sorter.add(contig, record, calls);
    }
    for (const call of sorter.take()) {
      if (batch.push(call) < BATCH_CALLS) continue;
      yield batch;
      batch = [];
    }
  }
  if (batch.length > 0) yield batch;
}

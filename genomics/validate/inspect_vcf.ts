import { formatCount } from "../formats/format_count.ts";
import type { InputFile } from "../formats/input_file.ts";
import { InputWarnings } from "../formats/input_warnings.ts";
import { assemblyOfContigs } from "../formats/vcf/assemblies.ts";
import { CallReader } from "../formats/vcf/call_reader.ts";
import { readVcf } from "../formats/vcf/read_vcf.ts";
import { type CallCounts, CallTally } from "../import/call_tally.ts";
import { samplesOf, type VcfSample } from "../import/vcf_samples.ts";
import type { Contents } from "./file_report.ts";
import { lintVcfHeader } from "./lint_vcf_header.ts";
import { OrderLinter } from "./order_linter.ts";
import { RecordLinter } from "./record_linter.ts";

/** Reads every sample of a VCF as an import would, short of what needs a reference. */
export async function inspectVcf(file: InputFile): Promise<Contents> {
  const warnings = new InputWarnings(file.name);
  const { header, records } = await readVcf(file, warnings);
  lintVcfHeader(header, warnings);
  const columns = new RecordLinter(header, warnings);
  const order = new OrderLinter(warnings);
  const reader = new CallReader(header, warnings);
  const tallies = samplesOf(header).map((sample) => ({ sample, tally: new CallTally() }));

  for await (const batch of records) {
    for (const record of batch) {
      tallies.forEach(({ tally }, index) => {
        const alleles = reader.read(record, index);
        tally.addRecord(alleles);
        tally.addCalls(alleles.filter(({ setAside }) => !setAside).length);
      });
      columns.lint(record);
      order.lint(record);
    }
  }

  const { records: count, referenceRecords, alleles } = tallies[0].tally.counts();
  const samples = tallies.map(({ sample, tally }) => {
    const { calls, setAside } = tally.counts();
    return { ...sample, calls, setAside };
  });
  const assembly = assemblyOfContigs(header.contigs)?.name;
  const build = assembly ? `${assembly} by its contig lengths` : "build not shown by its header";
  return {
    summary: [
      `${formatCount(count, "record")} on ${formatCount(order.contigs.size, "contig")}, ${build}`,
      ...referenceRecords > 0 ? [`${formatCount(referenceRecords, "record")} of reference only`] : [],
      ...samples.flatMap(describeSample),
    ],
    facts: { version: header.version, assembly, records: count, referenceRecords, alleles, samples },
    warnings: [
      ...tallies.flatMap(({ sample, tally }) =>
        tally.warnings(tallies.length > 1 ? `${sample.column} in ${file.name}` : file.name)
      ),
      ...warnings.messages,
    ],
  };
}

function describeSample(sample: VcfSample & Pick<CallCounts, "calls" | "setAside">): string[] {
  const name = sample.column === undefined ? "No sample column" : `Sample ${sample.column}`;
  return [
    `${name}${sample.role ? ` (${sample.role})` : ""}: ${formatCount(sample.calls, "call")}`,
    ...sample.setAside.map(({ reason, count }) => `  ${formatCount(count)} set aside: ${reason}`),
  ];
}

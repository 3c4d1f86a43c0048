import type { VariantRow } from "../../../contract/api/variant_row.ts";
import { describeMark, describeMember } from "../../../contract/family_analysis.ts";

export interface VcfDescription {
  sampleName: string;
  assembly: string;
  referenceVersion: string;
  /** Every contig that has a call. Those outside the reference have no length. */
  contigs: { name: string; length?: number }[];
  /** Every code that a call fails. */
  filters: { code: string; description?: string }[];
}

type Value = string | number | null;
type Field = [id: string, type: string, description: string, read: (row: VariantRow) => Value];

const INFO: Field[] = [
  ["GENE", "String", "Gene", (row) => row.gene],
  ["TRANSCRIPT", "String", "Transcript", (row) => row.transcript],
  ["CONSEQUENCE", "String", "Consequences on that transcript", (row) => row.consequences.join("&") || null],
  ["IMPACT", "String", "Impact on that transcript", (row) => row.impact],
  ["HGVSC", "String", "HGVS name on that transcript", (row) => row.hgvsc],
  ["HGVSP", "String", "HGVS name on its protein", (row) => row.hgvsp],
  ["CLINVAR", "String", "Significance in ClinVar", (row) => row.clinvarSignificance],
  ["GNOMAD_MAX_AF", "Float", "Highest population frequency in gnomAD", (row) => row.maxAf],
  ["CLASS_A", "Integer", "The laboratory's class A, 1 benign to 5 pathogenic", (row) => row.classA],
  ["CLASS_B", "Integer", "The laboratory's class B, 1 benign to 5 pathogenic", (row) => row.classB],
  ["TIER", "String", "The laboratory's AMP/ASCO/CAP tier and level, IA to IV", (row) => row.tier],
  [
    "FITS",
    "String",
    "Patterns of inheritance",
    (row) => row.family?.marks.map(describeMark).join("&") || null,
  ],
  [
    "FAMILY",
    "String",
    "The other members",
    (row) => row.family?.relatives.map(describeMember).join("&") ?? null,
  ],
];

const FIXED_LINES = [
  '##ALT=<ID=*,Description="The sample\'s other allele at this site, which has a line of its own">',
  ...INFO.map(([id, type, description]) =>
    `##INFO=<ID=${id},Number=1,Type=${type},Description="${description}">`
  ),
  '##INFO=<ID=SR,Number=0,Type=Flag,Description="Split reads support the call">',
  '##FORMAT=<ID=GT,Number=1,Type=String,Description="Genotype">',
  '##FORMAT=<ID=DP,Number=1,Type=Integer,Description="Depth">',
  '##FORMAT=<ID=AD,Number=R,Type=Integer,Description="Reads of each allele">',
  '##FORMAT=<ID=AF,Number=A,Type=Float,Description="Fraction of the reads that have the allele">',
  '##FORMAT=<ID=GQ,Number=1,Type=Float,Description="Genotype quality">',
  '##FORMAT=<ID=ABQ,Number=A,Type=Float,Description="Mean base quality of the ALT reads">',
  '##FORMAT=<ID=ZYG,Number=1,Type=String,Description="het, hom (also for a single copy) or unknown">',
];

/** One sample's calls, a line each. The rows must come in position order. */
export async function* writeVcf(
  batches: AsyncIterable<VariantRow[]>,
  about: VcfDescription,
): AsyncIterable<string> {
  yield header(about);
  for await (const rows of batches) yield rows.map(record).join("");
}

function header({ sampleName, assembly, referenceVersion, contigs, filters }: VcfDescription): string {
  return [
    "##fileformat=VCFv4.3",
    "##source=Readout",
    `##readoutReference=${assembly} ${referenceVersion}`,
    ...contigs.map(({ name, length }) => `##contig=<ID=${name}${length ? `,length=${length}` : ""}>`),
    '##FILTER=<ID=PASS,Description="All filters passed">',
    ...filters.map(({ code, description = "" }) =>
      `##FILTER=<ID=${code},Description="${description.replace(/["\\]/g, "\\$&")}">`
    ),
    ...FIXED_LINES,
    `#CHROM\tPOS\tID\tREF\tALT\tQUAL\tFILTER\tINFO\tFORMAT\t${sampleName}\n`,
  ].join("\n");
}

function record(row: VariantRow): string {
  const { genotype, filterCodes } = row;
  // One half of a 1/2 genotype is stored as 1/. and written so, it would read back as of unknown zygosity.
  const hasOther = row.zygosity === "het" && genotype !== null && !genotype.includes("0");
  const perAllele = (...values: Value[]): string | null =>
    values.every((value) => value === null)
      ? null
      : [...values, ...hasOther ? [null] : []].map((value) => value ?? ".").join(",");
  const sample = Object.entries({
    GT: hasOther ? genotype.replace(".", "2") : genotype,
    DP: row.depth,
    AD: perAllele(row.refDepth, row.altDepth),
    AF: perAllele(row.vaf),
    GQ: row.genotypeQuality,
    ABQ: perAllele(row.abq),
    // Always there, so that a call without a genotype or reads does not read as "not called".
    ZYG: row.zygosity,
  }).filter(([, value]) => value !== null);
  const info = INFO.flatMap(([id, , , read]) => {
    const value = read(row);
    return value === null ? [] : `${id}=${String(value).replace(/[%:;=,\s]/g, encodeURIComponent)}`;
  });
  if (row.splitReads) info.push("SR");
  return [
    row.contig,
    row.position,
    row.dbsnp ?? ".",
    row.ref,
    hasOther ? `${row.alt},<*>` : row.alt,
    row.quality ?? ".",
    filterCodes ? filterCodes.join(";") || "PASS" : ".",
    info.join(";") || ".",
    sample.map(([key]) => key).join(":"),
    sample.map(([, value]) => value).join(":"),
  ].join("\t") + "\n";
}

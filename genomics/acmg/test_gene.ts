import type { Acmg } from "../../contract/acmg.ts";
import type { CriterionCode } from "../../contract/acmg_criteria.ts";
import { explain, type Explained } from "../../contract/acmg_explain.ts";
import type { Allele } from "../../contract/effects.ts";
import { createFormat } from "../../contract/format.ts";
import { openAnnotator } from "../annotate/annotator.ts";
import type { InputFile } from "../formats/input_file.ts";
import { normalise } from "../genome/normalise.ts";
import { reverseComplement } from "../genome/sequence.ts";
import type { BuildOptions } from "../reference/build_reference.ts";
import { type TestSources, testSources, vcfText } from "../reference/test_sources.ts";

/** Coding bases of each exon: 200 codons and a stop. Exons 2 and 4 are in frame; 3 and 5 are not. */
const EXONS = [60, 90, 100, 30, 230, 93];
/** Codon n is `CYCLE[n % 7]`: Ser Tyr Asp Arg Lys Trp Leu. Its other two frames soon reach a stop. */
const CYCLE = ["AGT", "TAC", "GAT", "AGA", "AAG", "TGG", "CTG"];
const METHIONINES = [1, 15];
/** Codons 120 to 126. */
const GLUTAMINES = { from: 120, to: 126 };
const INTRON = "GTAAGTCACGATCGGATCAGCTACGGACTTGCAATCGACTGATCTTTCTCCTTCCAG";
const LEADER = "TCGATTGCACGGTCATCGAGCCACC";
const TRAILER = "GCCATCTGACCTAAGTAGCATCGTCAGTCGGATCC";
const FLANK = "ACGGTCATTGCAGCTTAGCA";
const FORMAT = createFormat({ numbers: "en-GB", timeZone: "UTC" });

const CDS = Array.from({ length: 200 }, (_, index) => {
  const codon = index + 1;
  if (METHIONINES.includes(codon)) return "ATG";
  return codon >= GLUTAMINES.from && codon <= GLUTAMINES.to ? "CAG" : CYCLE[codon % CYCLE.length];
}).join("") + "TAA";

/** Variants are written as `100A>T`, `60+1G>A`, `100del`, `100_102del` or `100insAC` (after base 100). */
export interface GeneOptions {
  strand?: 1 | -1;
  contig?: string;
  /** ClinGen's haploinsufficiency score; null leaves the source out. */
  dosage?: number | null;
  /** As `AR Definitive`. */
  diseases?: string[];
  constraint?: { pLI: number; missenseZ: number };
  /** Each as `100A>T Pathogenic`, with the stars after it where they are not one. */
  clinvar?: string[];
  /** Each as `100A>T 3/10000`, with a FILTER after it where it failed. */
  gnomad?: string[];
  /** Each as `100A>T 0.9`. */
  revel?: string[];
}

export interface TestGene extends Disposable {
  allele(change: string): Allele;
  suggest(change: string | Allele): Promise<Acmg>;
  judge(change: string, code: CriterionCode): Promise<Explained>;
  /** The criterion's strength where it is met, else its state. */
  outcome(change: string, code: CriterionCode): Promise<string>;
  bases: string;
}

const REVIEWS = [
  "no_assertion_criteria_provided",
  "criteria_provided,_single_submitter",
  "criteria_provided,_multiple_submitters,_no_conflicts",
  "reviewed_by_expert_panel",
];

/** For tests: a reference with one gene of six exons, built from files in the sources' own formats. */
export async function testGene(options: GeneOptions = {}): Promise<TestGene> {
  const stack = new DisposableStack();
  const sources = stack.use(testSources());
  const { build, allele, bases } = testGeneSources(sources, options);
  const annotator = stack.use(await openAnnotator(await sources.build(build)));
  const suggest: TestGene["suggest"] = async (change) => {
    const given = typeof change === "string" ? allele(change) : change;
    return (await annotator.annotate([normalise(given, annotator.genome)]))[0].acmg!;
  };
  const judge: TestGene["judge"] = async (change, code) =>
    explain(code, (await suggest(change)).criteria, FORMAT);
  return {
    allele,
    bases,
    suggest,
    judge,
    outcome: (change, code) => judge(change, code).then(({ state, strength }) => strength ?? state),
    [Symbol.dispose]: () => stack.dispose(),
  };
}

export function testGeneSources(
  { file }: TestSources,
  options: GeneOptions,
): Pick<TestGene, "allele" | "bases"> & { build: Partial<BuildOptions> } {
  const { strand = 1, contig = "chr1", dosage = 3, diseases, constraint } = options;
  let sense = FLANK + LEADER;
  const indexOf: number[] = [];
  const coding = EXONS.map((length, exon) => {
    const from = sense.length;
    for (let base = 0; base < length; base++) indexOf.push(from + base);
    sense += CDS.slice(indexOf.length - length, indexOf.length) +
      (exon < EXONS.length - 1 ? INTRON : TRAILER + FLANK);
    return [from, from + length];
  });
  const bases = strand === 1 ? sense : reverseComplement(sense);

  function allele(change: string): Allele {
    const [, first, last = first, edit] = /^(\d+(?:[+-]\d+)?)(?:_(\d+(?:[+-]\d+)?))?(.+)$/.exec(change)!;
    const at = (place: string): number => indexOf[parseInt(place) - 1] + Number(/[+-]\d+/.exec(place) ?? 0);
    const [from, to] = [at(first) + Number(edit.startsWith("ins")), at(last) + 1];
    if (edit.includes(">") && sense[from] !== edit[0]) {
      throw new Error(`${change}: the base is ${sense[from]}`);
    }
    const added = edit.replace(/^(.>|del)?(ins)?/, "");
    const [start, end] = strand === 1 ? [from, to] : [sense.length - to, sense.length - from];
    const alt = strand === 1 ? added : reverseComplement(added);
    if (edit.includes(">")) return { contig, position: end, ref: bases[start], alt };
    return { contig, position: start, ref: bases.slice(start - 1, end), alt: bases[start - 1] + alt };
  }

  const line = (type: string, from: number, to: number, rest: string): string =>
    [contig, ".", type, ...strand === 1 ? [from + 1, to] : [sense.length - to + 1, sense.length - from], "."]
      .concat(strand === 1 ? "+" : "-", ".", rest).join("\t");
  const [start, end] = [FLANK.length, sense.length - FLANK.length];
  const gff = [
    line("transcript", start, end, "ID=T1;gene=GENE"),
    ...coding.flatMap(([from, to], exon) => [
      line("exon", exon === 0 ? start : from, exon === EXONS.length - 1 ? end : to, "Parent=T1"),
      line("CDS", from, to, "Parent=T1"),
    ]),
  ];
  const table = (name: string, header: string, ...rows: (string | number)[][]): InputFile =>
    file(name, [header.split(","), ...rows].map((cells) => `${cells.join("\t")}\n`).join(""));
  const vcf = (name: string, entries: string[], rest: (...words: string[]) => string): InputFile =>
    file(
      name,
      vcfText(...entries.map((entry, index) => {
        const [change, ...words] = entry.split(" ");
        const { position, ref, alt } = allele(change);
        return `${contig} ${position} ${index + 1} ${ref} ${alt} ${rest(...words)}`;
      })),
    );

  const build: Partial<BuildOptions> = {
    fasta: file("gene.fa", `>${contig}\n${bases}\n`),
    genes: file("gene.gff3", gff.join("\n")),
    dosage: dosage === null
      ? undefined
      : table("dosage.tsv", "#Gene Symbol,Haploinsufficiency Score,Triplosensitivity Score", [
        "GENE",
        dosage,
        0,
      ]),
    validity: diseases && table(
      "validity.tsv",
      "GENE SYMBOL,DISEASE ID (MONDO),DISEASE LABEL,MOI,CLASSIFICATION",
      ...diseases.map((disease, index) => ["GENE", `MONDO:${index}`, "A disease", ...disease.split(" ")]),
    ),
    constraint: constraint && table(
      "constraint.tsv",
      "gene,transcript,canonical,mane_select,lof.pLI,lof.oe_ci.upper,mis.z_score",
      ["GENE", "ENST1", "true", "true", constraint.pLI, 1, constraint.missenseZ],
    ),
    clinvar: options.clinvar &&
      vcf(
        "clinvar.vcf",
        options.clinvar,
        (term, stars = "1") => `. CLNSIG=${term};CLNREVSTAT=${REVIEWS[Number(stars)]}`,
      ),
    gnomad: options.gnomad &&
      vcf(
        "gnomad.vcf",
        options.gnomad,
        (counts, filter = "PASS") => `${filter} AC=${counts.replace("/", ";AN=")}`,
      ),
    dbnsfp: options.revel && table(
      "dbNSFP4.3a_variant.chr1",
      "#chr,pos(1-based),ref,alt,REVEL_score",
      ...options.revel.map((entry) => {
        const { position, ref, alt } = allele(entry.split(" ")[0]);
        return [contig, position, ref, alt, entry.split(" ")[1]];
      }),
    ),
  };
  return { build, allele, bases };
}

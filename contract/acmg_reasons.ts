import { POPULATION_LABELS } from "./evidence_labels.ts";
import { counted, type Format } from "./format.ts";
import { SOURCE_LABELS, type SourceKind } from "./reference.ts";

// Annotations are stored with these names and figures, so a name keeps its meaning and its figures their order.

/** A criterion with one of these reasons could not be judged. */
export const DOUBTS = {
  notInstalled: (_: Format, ...kinds: SourceKind[]) =>
    `Not installed in this reference: ${kinds.map((kind) => SOURCE_LABELS[kind]).join(", ")}.`,
  mitochondrial: () => "Mitochondrial variants have rules of their own, which are not applied here.",
  noGnomadHere: () => "The installed gnomAD files hold nothing near this site, so its absence means nothing.",
  thinGnomad: (f: Format, alleles: number) => `gnomAD read only about ${f.integer(alleles)} alleles here.`,
  gnomadFiltered: () => "gnomAD lists the variant, but it failed gnomAD's quality filters.",
  gnomadFewAlleles: () => "gnomAD lists the variant, but read too few alleles to give a frequency.",
  noRevel: () => "dbNSFP has no REVEL score for this variant.",
  noPredictor: () => "REVEL scores missense variants only, and Readout has no splicing predictor.",
  incompleteCds: () => "The transcript is incomplete or not protein coding, so the loss cannot be measured.",
  mechanismUnknown: (_: Format, gene: string) =>
    `No installed source shows that loss of function in ${gene} causes disease.`,
} satisfies Record<string, Wording>;

export const REASONS = {
  ...DOUBTS,

  // What is lost
  wholeTranscript: () => "The whole coding sequence is deleted.",
  decay: (_: Format, codon: number) =>
    `Translation stops at codon ${codon}, more than 50 bases before the last exon junction, so nonsense-mediated decay is expected.`,
  escapesDecay: (f: Format, share: number) =>
    `No stop lies more than 50 bases before the last exon junction, so the transcript escapes decay and ${
      f.percent(share)
    } of the protein is lost.`,
  skipBreaksFrame: (_: Format, exon: string) => `Skipping exon ${exon} breaks the reading frame.`,
  skipInFrame: (f: Format, exon: string, share: number) =>
    `Skipping exon ${exon} keeps the reading frame and removes ${f.percent(share)} of the protein.`,
  skipLosesStart: (f: Format, exon: string, share: number) =>
    `Exon ${exon} holds the start codon, and ${
      f.percent(share)
    } of the protein lies before the next methionine.`,
  lastExonLost: (_: Format, exon: string) => `Exon ${exon} holds the end of the coding sequence.`,
  firstDonor: () => "The first exon cannot be skipped, so translation is expected to run into the intron.",
  untranslatedExon: (_: Format, exon: string) => `Exon ${exon} is not translated.`,
  critical: (_: Format, count: number) =>
    `ClinVar has ${counted(count, "other pathogenic variant")} in the lost part, which marks it as critical.`,
  startLost: (_: Format, codon: number) =>
    `The start codon is lost; the next methionine is at codon ${codon}.`,
  onlyStartLost: () => "The start codon is lost, and no methionine follows it.",
  pathogenicBeforeRestart: (_: Format, count: number) =>
    `ClinVar has ${counted(count, "other pathogenic variant")} in the part that is lost.`,
  otherStart: (_: Format, transcript: string) => `${transcript}, also a MANE transcript, starts elsewhere.`,
  movable: () =>
    "It lies in a repeat, and can be placed so that the splice sites, the start and the stop stay whole.",
  minorTranscript: (_: Format, main: string) => `The gene's main transcript, ${main}, is not affected.`,

  // Whether loss of function causes the disease
  haploinsufficient: (_: Format, gene: string) => `ClinGen finds ${gene} haploinsufficient.`,
  recessive: (_: Format, gene: string) =>
    `${gene} causes a recessive disease, which points to loss of function.`,
  truncatingKnown: (f: Format, gene: string, count: number) =>
    `ClinVar has ${f.integer(count)} other pathogenic truncating variants in ${gene}.`,
  constrained: (_: Format, gene: string) => `gnomAD shows that ${gene} does not tolerate loss of function.`,
  diseaseUnproven: () =>
    "The gene's link to disease is not rated strong or definitive, so this counts one step less.",
  notHaploinsufficient: (_: Format, gene: string) =>
    `ClinGen found no evidence that losing a copy of ${gene} causes disease, and no recessive disease is known.`,
  diseaseRefuted: (_: Format, gene: string) =>
    `The links of ${gene} to disease are disputed, refuted or absent.`,
  noMechanism: (_: Format, gene: string) =>
    `Neither dosage, inheritance, constraint nor ClinVar shows that loss of function in ${gene} causes disease.`,

  // Other variants in ClinVar
  sameChange: (_: Format, hgvsc: string, value: number) =>
    `${hgvsc} gives the same amino acid change and is ${rated(value)} in ClinVar.`,
  sameSpliceSite: (_: Format, hgvsc: string, value: number) =>
    `${hgvsc} breaks the same splice site and is ${rated(value)} in ClinVar.`,
  needsPvs1: () => "A splice site variant is compared with others only where PVS1 is met.",
  noSameChange: () => "No other variant with this effect is pathogenic in ClinVar.",
  sameResidue: (_: Format, hgvsp: string, value: number) =>
    `${hgvsp} changes the same residue and is ${rated(value)} in ClinVar.`,
  noSameResidue: () => "No other missense change of this residue is pathogenic in ClinVar.",
  coveredByPs1: () => "The very same change is pathogenic, which PS1 counts.",
  neighbours: (_: Format, reach: number, pathogenic: number, benign: number, needed: number) =>
    `Within ${reach} residues, ClinVar has pathogenic missense variants at ${
      counted(pathogenic, "other residue")
    } and benign ones at ${benign}. A hot spot takes ${needed} and none.`,
  missenseZ: (f: Format, gene: string, z: number, limit: number) =>
    `The missense Z score of ${gene} is ${f.decimal(z, 2)}; from ${
      f.decimal(limit, 2)
    } a gene is constrained.`,
  missenseCounts: (f: Format, pathogenic: number, benign: number) =>
    `Of the gene's other missense variants, ClinVar calls ${f.integer(pathogenic)} pathogenic and ${
      f.integer(benign)
    } benign.`,
  noMissenseDisease: () => "Nothing installed shows that missense variants in this gene cause disease.",
  truncatingShare: (f: Format, truncating: number, all: number) =>
    `Of the gene's ${f.integer(all)} other pathogenic variants in ClinVar, ${
      f.integer(truncating)
    } truncate it.`,
  pathogenicNearby: (_: Format, reach: number) =>
    `Another missense or in-frame variant within ${reach} residues is pathogenic in ClinVar.`,

  // Frequency
  absent: () => "gnomAD covers this site and does not list the variant.",
  frequency: (f: Format, frequency: number, population: string) =>
    `Its highest frequency in gnomAD is ${percent(f, frequency)} (${
      POPULATION_LABELS[population] ?? population
    }).`,
  rareLimit: (f: Format, limit: number, recessive: number) =>
    `The limit is ${percent(f, limit)}${recessive ? " in a gene with only recessive diseases" : ""}.`,
  frequentLimit: (f: Format, limit: number, dominant: number) =>
    `The limit is ${percent(f, limit)}${dominant ? " in a gene with only dominant diseases" : ""}.`,
  fewCarriers: () => "Too few carriers were seen to be sure that it lies above.",
  coveredByBa1: () => "BA1 counts this frequency.",
  commonException: () => "ClinGen lists it among the variants that may cause disease though they are common.",

  // The protein and predictions
  lengthChanged: (_: Format, residues: number) =>
    `The protein ${residues < 0 ? "loses" : "gains"} ${counted(Math.abs(residues), "residue")}.`,
  stopLost: () => "The stop codon is lost, so the protein grows.",
  inRepeat: () => "The change lies in a repeat.",
  notInRepeat: () => "The change is not in a repeat.",
  revel: (f: Format, score: number, limit: number) =>
    `REVEL is ${f.decimal(score, 3)}; the limit is ${f.decimal(limit, 3)}.`,
  coveredByPvs1: () => "PVS1 counts this damage.",
  nearSpliceSite: () => "It is close enough to a splice site to disturb it.",
  worseElsewhere: () => "It has a worse effect on another transcript.",
  silent: () =>
    "It keeps the amino acid and is not at an exon's edge. Splicing and conservation were not predicted.",
  deepIntronic: () =>
    "It lies at or beyond +7 and −21 in the intron. Splicing and conservation were not predicted.",

  // The variant's own record
  ownRecord: (_: Format, significance: string, stars: number) =>
    `ClinVar says “${significance}”, with ${counted(stars, "star")}.`,
  noRecord: () => "ClinVar has no record of this variant.",
} satisfies Record<string, Wording>;

type Wording = (format: Format, ...figures: never[]) => string;
type Figures<Words> = Words extends (format: Format, ...figures: infer Given) => string ? Given : never;

/** A reason's name with its figures. */
export type Reason = {
  [Name in keyof typeof REASONS]: [Name, ...Figures<typeof REASONS[Name]>];
}[keyof typeof REASONS];

function rated(value: number): string {
  return value === 5 ? "pathogenic" : "likely pathogenic";
}

function percent(format: Format, fraction: number): string {
  return `${format.frequency(100 * fraction)}%`;
}

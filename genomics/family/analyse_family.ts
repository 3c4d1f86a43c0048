import { CONSEQUENCE_IMPACT } from "../../contract/consequences.ts";
import type { Annotation } from "../../contract/annotation.ts";
import {
  type FamilyAllele,
  type Fit,
  type InheritanceMode,
  isCarrier,
} from "../../contract/family_genotypes.ts";
import type { PedigreeCheck, SexEstimate } from "../../contract/identity_evidence.ts";
import { type Annotator, openAnnotator } from "../annotate/annotator.ts";
import { formatCount } from "../formats/format_count.ts";
import type { InputFile } from "../formats/input_file.ts";
import { PedigreeChecker } from "../identity/check_pedigree.ts";
import { sexWarning } from "../identity/estimate_sex.ts";
import { sampleIdentity } from "../identity/sample_identity.ts";
import type { Reference } from "../reference/open_reference.ts";
import { CANDIDATE_COLUMNS, candidateRows, type Hit } from "./candidate_table.ts";
import { candidatesAmong } from "./candidates.ts";
import { familyInputs } from "./family_inputs.ts";
import { genotypeJointly } from "./genotype_jointly.ts";
import { readGenotypes } from "./read_genotypes.ts";

export const CANDIDATES = "inheritance.tsv";
const SUMMARY = "family.json";

export interface FamilyOptions {
  ped: InputFile;
  /** Result folders or VCFs. */
  inputs: string[];
  reference: Reference;
  /** Commoner alleles are no candidates, unless ClinVar has them as pathogenic. */
  maxAf: number;
  out: string;
}

export interface FamilySummary {
  alleles: number;
  probands: string[];
  candidates: Partial<Record<InheritanceMode, Record<Fit, number>>>;
  sexes: (SexEstimate & { individual: string })[];
  checks: PedigreeCheck[];
  warnings: string[];
}

/** Writes a family's joint VCF, the candidates of each affected member, and the summary. */
export async function analyseFamily(options: FamilyOptions): Promise<FamilySummary> {
  const { reference, out } = options;
  const { members, warnings } = await familyInputs(options.ped, options.inputs);
  const joint = await genotypeJointly({ reference, members, out });
  const { assembly } = reference.manifest;
  const probands = members.filter(({ affected }) => affected).map(({ individual }) => individual);
  if (probands.length === 0) {
    warnings.push("No candidates are listed. Mark the affected with 2 in the sixth column.");
  }
  if (!reference.geneModelPath) {
    warnings.push("The reference has no gene model, so no compound pairs can be found.");
  }

  const columns = members.map(({ individual }) => individual);
  const checker = new PedigreeChecker(members);
  const hits: Hit[] = [];
  using annotator = await openAnnotator(reference);
  for await (const batch of readGenotypes({ vcf: joint.vcf, reference, columns })) {
    checker.add(batch);
    const carried = batch.filter(({ genotypes }) =>
      members.some(({ affected }, at) => affected && isCarrier(genotypes[at]))
    );
    hits.push(...await rareHits(carried, annotator, options.maxAf));
  }

  const outside = hits.filter((hit) => !isInside(hit, annotator)).length;
  if (outside > 0) {
    warnings.push(
      `Outside the reference, and so without a gene, a frequency or a pair: ${
        formatCount(outside, "allele")
      }.`,
    );
  }

  const candidates: FamilySummary["candidates"] = {};
  const rows = [[...CANDIDATE_COLUMNS, ...columns].join("\t")];
  for (const proband of probands) {
    for (const candidate of candidatesAmong(hits, { members, proband, assembly })) {
      const { mode, fit, hit, pair } = candidate;
      if (pair && !hit.harmful && !pair.partner.harmful) continue;
      (candidates[mode] ??= { fits: 0, uncertain: 0 })[fit]++;
      rows.push(...candidateRows(proband, candidate));
    }
  }
  await Deno.writeTextFile(`${out}/${CANDIDATES}`, `${rows.join("\n")}\n`);

  const sexes = [];
  for (const member of members) {
    const { sex } = await sampleIdentity({ ...member, reference });
    sexes.push({ individual: member.individual, ...sex });
    const warning = sexWarning(member.individual, member.sex, sex);
    if (warning) warnings.push(warning);
  }
  const checks = checker.checks();
  warnings.push(
    ...joint.warnings,
    ...checks.filter(({ verdict }) => verdict === "conflicts").map(({ message }) => message),
  );
  const summary = { alleles: joint.alleles, probands, candidates, sexes, checks, warnings };
  await Deno.writeTextFile(`${out}/${SUMMARY}`, `${JSON.stringify(summary, null, 2)}\n`);
  return summary;
}

async function rareHits(alleles: FamilyAllele[], annotator: Annotator, maxAf: number): Promise<Hit[]> {
  const inside = alleles.filter((each) => isInside(each, annotator));
  const annotations = await annotator.annotate(inside.map(({ allele }) => allele));
  const known = new Map<FamilyAllele, Annotation>(inside.map((each, index) => [each, annotations[index]]));
  return alleles.flatMap((each): Hit[] => {
    const { genes = [], gnomad, clinvar } = known.get(each) ?? {};
    const pathogenic = [...clinvar ? [clinvar] : [], ...clinvar?.conflicts ?? []].some(({ value }) =>
      value >= 4
    );
    if (gnomad && gnomad.maxAf > maxAf && !pathogenic) return [];
    return [{
      ...each,
      genes: genes.map(({ gene }) => gene),
      consequences: genes.map(({ consequence }) => consequence),
      maxAf: gnomad?.maxAf,
      clinvar: clinvar?.significance,
      harmful: pathogenic || genes.some(({ consequence }) => CONSEQUENCE_IMPACT[consequence] !== "MODIFIER"),
    }];
  });
}

function isInside({ allele: { contig, position } }: FamilyAllele, { genome }: Annotator): boolean {
  return genome.contigName(contig) !== undefined && position <= genome.contigLength(contig);
}

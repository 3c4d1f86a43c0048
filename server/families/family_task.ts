import { contigKey } from "../../contract/contigs.ts";
import { type FamilyKind, type FamilyRule, rulesOfKind } from "../../contract/family_analysis.ts";
import { type FamilyAllele, type Fit, isCarrier } from "../../contract/family_genotypes.ts";
import { genotypeJointly } from "../../genomics/family/genotype_jointly.ts";
import { type Family, inheritanceOf } from "../../genomics/family/inheritance.ts";
import { pairVerdict } from "../../genomics/family/pair_verdict.ts";
import { readGenotypes } from "../../genomics/family/read_genotypes.ts";
import { PedigreeChecker } from "../../genomics/identity/check_pedigree.ts";
import { compareFingerprints } from "../../genomics/identity/compare_fingerprints.ts";
import { sampleIdentity } from "../../genomics/identity/sample_identity.ts";
import type { Reference } from "../../genomics/reference/open_reference.ts";
import type { PedigreeFinding, StoredGenotype } from "../db/tables/families.ts";
import type { TaskContext } from "../jobs/tasks.ts";

export type TaskMember = Parameters<typeof genotypeJointly>[0]["members"][number] & {
  sampleId: number;
  /** It has neither reads nor a VCF in common with the proband. */
  apart: boolean;
};

export interface FamilyInput {
  kind: FamilyKind;
  reference: Reference;
  /** The proband or tumour first. They are also the first of `family.members`, in this order. */
  members: TaskMember[];
  family: Family;
  out: string;
}

const BATCH_ROWS = 2000;

/** Emits the rows of `family_calls` as JSON, with each variant spelled out. */
export default async function familyTask(
  input: FamilyInput,
  { emit, signal }: TaskContext<string>,
): Promise<PedigreeFinding[]> {
  const { kind, reference, members, family, out } = input;
  const { vcf } = await genotypeJointly({ reference, members, out, signal });
  const checker = new PedigreeChecker(family.members);
  const columns = family.members.map((_, at) => members.at(at)?.name ?? null);
  for await (const alleles of readGenotypes({ vcf, reference, columns })) {
    if (kind === "family") checker.add(alleles);
    for (let first = 0; first < alleles.length; first += BATCH_ROWS) {
      await emit(JSON.stringify(alleles.slice(first, first + BATCH_ROWS).map((one) => row(one, input))));
    }
  }
  const sampleIds = members.map(({ sampleId }) => sampleId);
  const checks = kind === "pair" ? [await checkPair(input)] : checker.checks().map((check) => ({
    sampleIds: sampleIds.filter((_, at) => check.individuals.includes(family.members[at].individual)),
    warning: check.verdict === "conflicts",
    text: check.message,
  }));
  const limits = family.members.filter((_, at) => members.at(at)?.apart).map(({ individual }) => ({
    sampleIds: [],
    warning: true,
    text:
      `${individual} came as a separate VCF, so a variant that it lacks is "not known", never reference. ` +
      "Use reads or a joint VCF to tell the two apart.",
  }));
  if (kind === "family" && family.members[0].affected === false) {
    limits.push({
      sampleIds: [],
      warning: true,
      text:
        "The proband is recorded as unaffected, so the dominant, recessive, compound and X-linked rules hide " +
        "the variants that could cause a disease. If the proband is affected, correct the card and analyse again.",
    });
  }
  return [...checks, ...limits];
}

function row(found: FamilyAllele, input: FamilyInput): object {
  const { contig, position, ref, alt } = found.allele;
  const fits = Object.entries(judge(found, input));
  return {
    contig_key: contigKey(contig),
    position,
    ref,
    alt,
    fits: fits.map(([rule]) => rule),
    unsure: fits.filter(([, fit]) => fit !== "fits").map(([rule]) => rule),
    genotypes: input.members.map(({ sampleId, apart }, at): StoredGenotype => {
      const own = found.genotypes[at];
      return {
        sampleId,
        ...own,
        ...apart && own.call === "unknown" && own.depth === undefined && { unlisted: true },
      };
    }),
  };
}

function judge(found: FamilyAllele, { kind, family }: FamilyInput): Partial<Record<FamilyRule, Fit>> {
  const [own, normal] = found.genotypes;
  // Should the joint genotypes lack a call that the proband has alone, no rule may hide it.
  if (!isCarrier(own)) return Object.fromEntries(rulesOfKind(kind).map((rule) => [rule, "uncertain"]));
  if (kind === "family") return inheritanceOf(found, family);
  const verdict = pairVerdict(own, normal);
  return verdict === "germline" ? {} : { somatic: verdict === "somatic" ? "fits" : "uncertain" };
}

async function checkPair({ reference, members }: FamilyInput): Promise<PedigreeFinding> {
  // Both are on one workflow, so reads of both cover the same targets.
  const panel = members.some(({ apart }) => apart) ? undefined : "pair";
  const [tumour, normal] = await Promise.all(
    members.map(({ vcf, column, tumour }) => sampleIdentity({ vcf, column, reference, panel, tumour })),
  );
  const { verdict, sites, differing } = compareFingerprints(tumour.fingerprint, normal.fingerprint);
  const text = {
    same: "The tumour and its normal are of one person",
    alike: "The tumour and its normal are of one person, or of close relatives",
    different: "The tumour and its normal seem to be of different people. Check for swapped samples",
    unclear: "Too few sites to tell whether the tumour and its normal are of one person",
  }[verdict];
  return {
    sampleIds: members.map(({ sampleId }) => sampleId),
    warning: verdict === "different",
    text: sites === 0 ? `${text}.` : `${text} (${differing} of ${sites} sites differ).`,
  };
}

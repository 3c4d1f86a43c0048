import type { PedigreeMember } from "../../contract/family_genotypes.ts";
import type { PedigreeCheck } from "../../contract/identity_evidence.ts";
import { formatCount } from "../formats/format_count.ts";

export interface Tally {
  sites: number;
  errors: number;
  hets: [number, number];
  sharedHets: number;
  /** The sites left out because one has the allele and another's file is silent. */
  silent: number;
  regions: Set<number>;
  errorChromosomes: Set<number>;
}

const ENOUGH = { sites: 200, regions: 10 };
const MAX_SILENT = 0.1;
const MIN_ERRORS = 5;
/** Strangers are opposite homozygotes at about a tenth of these sites, and a true parent only by mistake. */
const MAX_OPPOSITE = 0.02;
const MAX_MENDELIAN = 0.05;
const MAX_KINSHIP_GAP = 0.15;
/** Midway between first-degree relatives and one person, on a log scale. */
const ONE_PERSON = 2 ** -1.5;
const ADVICE = "Check the pedigree, and whether samples were swapped.";

export function judgePair(
  [a, b]: [PedigreeMember, PedigreeMember],
  tally: Tally,
  expectedKinship: number | undefined,
): PedigreeCheck {
  const { sites, errors, hets, sharedHets } = tally;
  const who = `${a.individual} and ${b.individual}`;
  const estimate = (sharedHets - 2 * errors) / (hets[0] + hets[1]);
  const kinship = isEnough(tally) && Number.isFinite(estimate) ? Number(estimate.toFixed(3)) : undefined;
  const check = {
    individuals: [a.individual, b.individual],
    kind: "kinship" as const,
    sites,
    errors,
    kinship,
    expectedKinship,
  };
  const conflict = (message: string): PedigreeCheck => ({
    ...check,
    verdict: "conflicts",
    message: `${message} ${ADVICE}`,
  });

  const isParent = [a.father, a.mother].includes(b.individual) || [b.father, b.mother].includes(a.individual);
  if (isParent && hasTooMany(tally, MAX_OPPOSITE)) {
    return conflict(`${who} do not look like parent and child: they share no allele at ${share(tally)}.`);
  }
  if (kinship === undefined) return { ...check, ...tooFew(who, tally) };
  const found = `kinship ${kinship.toFixed(2)} over ${formatCount(sites, "site")}`;
  if (kinship > ONE_PERSON && kinship > (expectedKinship ?? 0) + MAX_KINSHIP_GAP / 2) {
    return conflict(`${who} look like one person, or identical twins: ${found}.`);
  }
  if (expectedKinship === undefined) {
    return { ...check, verdict: "agrees", message: `${who} have ${found}. The pedigree does not link them.` };
  }
  const both = `${found}, where the pedigree gives ${expectedKinship.toFixed(2)}`;
  const gap = Math.max(0, kinship) - expectedKinship;
  if (Math.abs(gap) <= MAX_KINSHIP_GAP) {
    return { ...check, verdict: "agrees", message: `${who} have ${both}.` };
  }
  return conflict(`${who} are ${gap > 0 ? "more" : "less"} closely related than recorded: ${both}.`);
}

export function judgeTrio({ individual, father, mother }: PedigreeMember, tally: Tally): PedigreeCheck {
  const { sites, errors } = tally;
  const check = { individuals: [individual, father!, mother!], kind: "mendelian" as const, sites, errors };
  const who = `${individual} with the parents ${father} and ${mother}`;
  const message = `${who}: Mendelian errors at ${share(tally)}.`;
  if (hasTooMany(tally, MAX_MENDELIAN)) {
    return { ...check, verdict: "conflicts", message: `${message} ${ADVICE}` };
  }
  return isEnough(tally) ? { ...check, verdict: "agrees", message } : { ...check, ...tooFew(who, tally) };
}

function isEnough(tally: Tally): boolean {
  return tally.sites >= ENOUGH.sites && tally.regions.size >= ENOUGH.regions && !lacksReference(tally);
}

/** Separate VCFs leave only the alleles that all have, at which even strangers look related. */
function lacksReference({ silent, sites }: Tally): boolean {
  return silent > MAX_SILENT * sites;
}

/** Errors on one chromosome may be a deletion or uniparental disomy in a true child. */
function hasTooMany({ errors, sites, errorChromosomes }: Tally, rate: number): boolean {
  return errors >= MIN_ERRORS && errors > rate * sites && errorChromosomes.size >= 2;
}

function share({ errors, sites }: Tally): string {
  return `${formatCount(errors)} of ${formatCount(sites, "site")}`;
}

function tooFew(who: string, tally: Tally): Pick<PedigreeCheck, "verdict" | "message"> {
  const cause = lacksReference(tally)
    ? "their VCFs do not say where they are reference. Use reads or a joint VCF"
    : `${formatCount(tally.sites)} in ${formatCount(tally.regions.size, "region")} of the genome, ` +
      `where ${ENOUGH.sites} in ${ENOUGH.regions} are needed`;
  return { verdict: "tooFewSites", message: `Too few sites to check ${who}: ${cause}.` };
}

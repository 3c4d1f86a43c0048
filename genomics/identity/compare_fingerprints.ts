import type { Fingerprint, FingerprintMatch } from "../../contract/identity_evidence.ts";
import { placeAt, type SiteKey, sitesOf, type State } from "./fingerprint.ts";
import { LOCUS, REGION, spread } from "./spread.ts";

type Sites = Map<SiteKey, State>;

interface Tally {
  agreeing: SiteKey[];
  differing: number;
}

/** Siblings differ at about a fifth of the sites that both have, and at two fifths of those that either has. */
const MIN_DIFFERENT = 0.12;
const MIN_DIFFERING = 5;
const ALIKE = { sites: 20, loci: 4, differing: 0.05 };
/** Siblings share both chromosomes over a quarter of the genome, so a few regions may match by descent. */
const SAME = { sites: 100, regions: 12, differing: 0.02 };

export function compareFingerprints(a: Fingerprint, b: Fingerprint): FingerprintMatch {
  if (a.assembly !== b.assembly) return { verdict: "unclear", sites: 0, differing: 0 };
  if (a.tumour && !b.tumour) return compareFingerprints(b, a);
  const [first, second] = [a, b].map((each) => sitesOf(each, Math.min(a.cutoff, b.cutoff)));
  const samePanel = a.panel !== undefined && a.panel === b.panel;
  const { agreeing, differing } = a.tumour === b.tumour
    ? likeWithLike(first, second, samePanel)
    : withTumour(first, second);
  const sites = agreeing.length + differing;
  const places = agreeing.map(placeAt);
  const reaches = (level: { sites: number; differing: number }): boolean =>
    sites >= level.sites && differing <= level.differing * sites;

  let verdict: FingerprintMatch["verdict"] = "unclear";
  if (reaches(SAME) && spread(places, REGION) >= SAME.regions) verdict = "same";
  else if (reaches(ALIKE) && spread(places, LOCUS) >= ALIKE.loci) verdict = "alike";
  // Two tumours of one person may each have lost other chromosomes.
  else if (differing >= Math.max(MIN_DIFFERING, MIN_DIFFERENT * sites) && !a.tumour) verdict = "different";
  return { verdict, sites, differing };
}

function likeWithLike(first: Sites, second: Sites, samePanel: boolean): Tally {
  const tally: Tally = { agreeing: [], differing: 0 };
  for (const [key, state] of first) {
    const other = second.get(key);
    if (!other || other === "doubtful" || state === "doubtful") continue;
    if (state === other) tally.agreeing.push(key);
    else tally.differing++;
  }
  // Poor coverage takes calls from one sample. Only another person has calls that the other lacks on both sides.
  if (samePanel) tally.differing += 2 * Math.min(countPrivate(first, second), countPrivate(second, first));
  return tally;
}

function countPrivate(own: Sites, other: Sites): number {
  let count = 0;
  for (const [key, state] of own) if (state !== "doubtful" && !other.has(key)) count++;
  return count;
}

/** A tumour gains alleles and loses one of two, but stays homozygous where its patient is. */
function withTumour(normal: Sites, tumour: Sites): Tally {
  const tally: Tally = { agreeing: [], differing: 0 };
  for (const [key, state] of normal) {
    if (state !== "hom") continue;
    if (tumour.get(key) === "hom") tally.agreeing.push(key);
    else if (tumour.get(key) === "het") tally.differing++;
  }
  return tally;
}

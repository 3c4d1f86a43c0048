export interface Lengths {
  tg: number;
  t: number;
}

export interface Observation extends Lengths {
  reads: number;
}

export interface PolyTFit {
  alleles: [Lengths, Lengths];
  /** The first allele's share of the reads. */
  share: number;
  /** The next best genotype, and how many times less probable it is, in log10. */
  runnerUp: { alleles: [Lengths, Lengths]; log10Odds: number };
  /** The observation that most exceeds what the genotype and its stutter give, by this share of all reads. */
  excess: Lengths & { share: number };
}

interface Setting {
  /** The chance that a molecule slipped, in a tract of (TG)11 and 7T. */
  tgRate: number;
  tRate: number;
  /** The first allele's expected share. */
  balance: number;
}

// Stutter differs between libraries, so every genotype is weighed over all of these.
const SETTINGS: Setting[] = [0.02, 0.05, 0.1, 0.17, 0.25, 0.35].flatMap((tgRate) =>
  [0.005, 0.02, 0.05, 0.1, 0.2].flatMap((tRate) =>
    [0.4, 0.5, 0.6].map((balance) => ({ tgRate, tRate, balance }))
  )
);
const CONTRACTIONS = 0.8;
/** Each further unit of a slip is this much rarer. */
const FURTHER_UNIT = 0.2;
/** One misread base at the junction turns TG into TT or back: (TG)11-7T into (TG)12-5T. */
const JUNCTION_ERROR = 0.003;
const STRAY = 1e-4;
const USUAL_T = [5, 7, 9];
const UNUSUAL_T_PRIOR = 0.02;
const CANDIDATES = 6;
/** Deeper data is scaled down to this, or the model's own inexactness would count as evidence. */
const MOST_READS = 300;

/** The most probable pair of alleles. Each read shows both lengths at once, so the pair is phased. */
export function fitPolyT(observations: Observation[]): PolyTFit {
  const total = sum(observations.map(({ reads }) => reads));
  const weight = Math.min(1, MOST_READS / total);
  const seen = observations.toSorted((a, b) => b.reads - a.reads).slice(0, CANDIDATES);
  // Stutter shortens, so the allele one TG longer is always a rival, even if no read shows it.
  const rival = { tg: seen[0].tg + 1, t: seen[0].t };
  const candidates = [...seen, ...seen.some((other) => isSame(other, rival)) ? [] : [rival]]
    .map(({ tg, t }) => ({ tg, t })).sort((a, b) => a.t - b.t || a.tg - b.tg);

  const [best, next] = candidates.flatMap((first, index) =>
    candidates.slice(index).map((second) => {
      const alleles: [Lengths, Lengths] = [first, second];
      const fits = SETTINGS.map((setting) =>
        weight * sum(observations.map((read) => read.reads * Math.log(expected(read, alleles, setting))))
      );
      const top = Math.max(...fits);
      const prior = sum(alleles.map(({ t }) => USUAL_T.includes(t) ? 0 : Math.log(UNUSUAL_T_PRIOR)));
      const score = prior + top + Math.log(sum(fits.map((fit) => Math.exp(fit - top))));
      return { alleles, score, setting: SETTINGS[fits.indexOf(top)] };
    })
  ).sort((a, b) => b.score - a.score);

  const { alleles, setting } = best;
  let share = 0.5;
  for (let round = 0; round < 20; round++) {
    const balance = share;
    share = sum(observations.map((read) =>
      read.reads * balance * chance(read, alleles[0], setting) /
      expected(read, alleles, { ...setting, balance })
    )) / total;
  }
  const [excess] = observations.filter((read) => !alleles.some((allele) => isSame(allele, read)))
    .map(({ reads, ...read }) => ({ ...read, share: reads / total - expected(read, alleles, setting) }))
    .sort((a, b) => b.share - a.share);
  return {
    alleles,
    share,
    runnerUp: { alleles: next.alleles, log10Odds: (best.score - next.score) / Math.LN10 },
    excess: excess ?? { ...alleles[0], share: 0 },
  };
}

export function isSame(a: Lengths, b: Lengths): boolean {
  return a.tg === b.tg && a.t === b.t;
}

function expected(read: Lengths, [first, second]: [Lengths, Lengths], setting: Setting): number {
  return setting.balance * chance(read, first, setting) +
    (1 - setting.balance) * chance(read, second, setting);
}

function chance(read: Lengths, allele: Lengths, { tgRate, tRate }: Setting): number {
  const [tg, t] = [read.tg - allele.tg, read.t - allele.t];
  const junction = Math.abs(tg) === 1 && t === -2 * tg ? JUNCTION_ERROR : 0;
  return slip(tg, tgRate * (allele.tg / 11) ** 2) * slip(t, tRate * (allele.t / 7) ** 2) + junction + STRAY;
}

function slip(units: number, rate: number): number {
  const slipped = Math.min(rate, 0.6);
  if (units === 0) return 1 - slipped;
  const direction = units < 0 ? CONTRACTIONS : 1 - CONTRACTIONS;
  return slipped * direction * (1 - FURTHER_UNIT) * FURTHER_UNIT ** (Math.abs(units) - 1);
}

function sum(values: number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

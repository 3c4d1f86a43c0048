import {
  type AlleleCounts,
  type NumberedVariant,
  type Population,
  POPULATION_SIZES,
  POPULATIONS,
} from "../known_variant.ts";
import type { Sequences } from "../memory_genome.ts";
import { type InfoField, type SiteRecord, sitesVcf } from "./sites_vcf.ts";

/** gnomAD leaves bottlenecked and unassigned groups out of its maximum. */
const OUTBRED: Population[] = ["afr", "amr", "eas", "mid", "nfe", "sas"];

const FIELDS: InfoField[] = [
  ...["", ...POPULATIONS.map((population) => `_${population}`), "_grpmax"].flatMap((suffix): InfoField[] => [
    [`AC${suffix}`, "A", "Integer", "Alternate allele count"],
    [`AN${suffix}`, "1", "Integer", "Number of alleles"],
    [`AF${suffix}`, "A", "Float", "Alternate allele frequency"],
    [`nhomalt${suffix}`, "A", "Integer", "Number of homozygotes"],
  ]),
  ["grpmax", "A", "String", "Group with the highest frequency"],
];

/** Like a gnomAD v4 sites file. */
export function gnomadText(variants: NumberedVariant[], genome: Sequences): string {
  const records = variants.flatMap(({ allele, rs, counts }): SiteRecord[] =>
    counts ? [{ allele, id: `rs${rs}`, filter: "PASS", info: frequencyInfo(counts) }] : []
  );
  const meta = ['##FILTER=<ID=PASS,Description="Passed all variant filters">'];
  return sitesVcf({ meta, contigs: genome.contigs, fields: FIELDS, records });
}

function frequencyInfo(counts: AlleleCounts): SiteRecord["info"] {
  const frequency = (group: Population): number => counts[group] / POPULATION_SIZES[group];
  const info: SiteRecord["info"] = {};
  const add = (suffix: string, groups: Population[]): void => {
    const sum = (value: (group: Population) => number): number =>
      groups.reduce((total, group) => total + value(group), 0);
    const [count, size] = [sum((group) => counts[group]), sum((group) => POPULATION_SIZES[group])];
    info[`AC${suffix}`] = count;
    info[`AN${suffix}`] = size;
    info[`AF${suffix}`] = (count / size).toPrecision(6);
    info[`nhomalt${suffix}`] = sum((group) => Math.floor(counts[group] * frequency(group) / 2));
  };
  add("", POPULATIONS);
  for (const group of POPULATIONS) add(`_${group}`, [group]);
  const grpmax = OUTBRED.reduce((best, group) => frequency(group) > frequency(best) ? group : best);
  add("_grpmax", [grpmax]);
  return { ...info, grpmax };
}

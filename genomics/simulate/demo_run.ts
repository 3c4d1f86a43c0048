import { mkdir } from "node:fs/promises";
import { DEFAULT_PADDING } from "../../contract/workflows.ts";
import { type InputFile, inputFile } from "../formats/input_file.ts";
import { alleleOrder } from "./alleles.ts";
import { backgroundVariants, isHaploid, type Sex } from "./background_variants.ts";
import { plantedCopies } from "./cnv/demo_cnvs.ts";
import { conditionOf } from "./demo_conditions.ts";
import type { DemoPanel } from "./demo_reference.ts";
import { type Finding, Findings } from "./findings.ts";
import type { CarriedVariant } from "./haplotype.ts";
import { Random } from "./random.ts";
import { carryingTract, repeatTarget, type TractAllele } from "./repeats/planted_repeats.ts";
import { addStutteredReads } from "./repeats/stuttered_reads.ts";
import { illuminaPaths, type ReadOptions, simulateReads } from "./simulate_reads.ts";

export interface DemoSample {
  name: string;
  /** Its place on the sample sheet: the S number in its file names. */
  number: number;
  sex: Sex;
  indication: string;
  /** HPO ids. */
  hpo: string[];
  icd: string;
  /** All that it carries, the planted ones too, in genome order. */
  variants: CarriedVariant[];
  planted: Finding[];
  /** The two copies of the poly-T tract, which are not among `variants`. */
  polyT: TractAllele[];
  sequencing: Pick<ReadOptions, "depth" | "duplicateRate" | "noise">;
  /** The name of a target that gets no reads. */
  dropout?: string;
  /** Fixes its reads. */
  seed: string;
}

interface Case
  extends Pick<DemoSample, "sex" | "polyT" | "dropout">, Partial<Pick<DemoSample, "sequencing">> {
  gene: string;
  history: string;
  plant?: (findings: Findings) => void;
}

const CASES: Case[] = [
  {
    sex: "female",
    polyT: [[11, 7], [10, 7]],
    gene: "MOCK1",
    history: "mother and aunt affected",
    plant: (findings) => findings.pathogenic("splice_donor", "0|1"),
  },
  {
    sex: "male",
    polyT: [[11, 7], [11, 7]],
    gene: "FAUX1",
    history: "father had a heart transplant",
    plant: (findings) => findings.pathogenic("frameshift", "1|0"),
  },
  {
    sex: "female",
    polyT: [[10, 9], [10, 9]],
    gene: "FICT1",
    history: "parents are first cousins",
    plant: (findings) => findings.pathogenic("nonsense", "1|1"),
  },
  {
    sex: "male",
    polyT: [[12, 5], [10, 9]],
    gene: "FABL1",
    history: "parents unaffected",
    plant(findings: Findings): void {
      findings.pathogenic("missense", "1|0");
      findings.novelNonsense("0|1");
    },
  },
  {
    sex: "female",
    polyT: [[11, 5], [10, 7]],
    gene: "FAUX3",
    history: "no family history",
    plant(findings: Findings): void {
      findings.rated("Conflicting_classifications_of_pathogenicity", "0|1");
      findings.rated("Uncertain_significance", "0|1");
      findings.codonPair("1|0");
    },
  },
  {
    sex: "male",
    polyT: [[11, 7], [10, 9]],
    gene: "IMAG1",
    history: "little DNA available",
    sequencing: { depth: 22, duplicateRate: 0.35, noise: 2.5 },
    // In the very gene that is asked about, so that a negative report would mislead.
    dropout: "IMAG1_ex3",
  },
];

/** Six unrelated people sent for a germline panel. */
export function demoSamples(reference: DemoPanel, seed: number | string): DemoSample[] {
  const order = alleleOrder(reference.genome);
  return CASES.map(({ sex, polyT, gene, history, plant, sequencing, dropout }, index) => {
    const name = `DEMO-0${index + 1}`;
    const random = new Random(seed).fork(name);
    const findings = new Findings(reference, gene, random);
    plant?.(findings);
    const { planted } = findings;
    const deleted = reference.regions.filter((region) => plantedCopies(name, region) === 1);
    const background = backgroundVariants({ known: reference.variants, sex, planted, random })
      .filter((variant) => !isHeterozygousIn(deleted, variant));
    const condition = conditionOf(gene);
    return {
      name,
      number: index + 1,
      sex,
      indication: `${condition.signs[0].name}; ${history}. Suspected ${condition.name}.`,
      hpo: condition.signs.slice(0, 2).map((sign) => sign.id),
      icd: condition.icd,
      variants: [...planted, ...background].map(({ allele, genotype }) => ({ allele, genotype }))
        .sort((a, b) => order(a.allele, b.allele)),
      planted,
      polyT,
      sequencing: sequencing ?? { depth: random.int(112, 130), duplicateRate: random.between(0.05, 0.09) },
      dropout,
      seed: `${seed}/${name}/reads`,
    };
  });
}

/** A stretch with one copy cannot be heterozygous. */
function isHeterozygousIn(regions: DemoPanel["regions"], { allele, genotype }: CarriedVariant): boolean {
  return genotype.includes("0") &&
    regions.some(({ contig, start, end }) =>
      contig === allele.contig && allele.position > start - DEFAULT_PADDING &&
      allele.position <= end + DEFAULT_PADDING
    );
}

/** Writes a sample's R1 and R2 into `outDir`. */
export async function writeSampleReads(
  reference: DemoPanel,
  sample: DemoSample,
  outDir: string,
): Promise<InputFile[]> {
  const random = new Random(sample.seed);
  const targets = reference.regions.map((region) => {
    const usual = isHaploid(region.contig, sample.sex) ? 1 : 2;
    const copies = region.name === sample.dropout ? 0 : plantedCopies(sample.name, region) ?? usual;
    return { ...region, efficiency: region.efficiency * copies / 2 * Math.exp(random.normal(0, 0.05)) };
  });
  const [r1, r2] = illuminaPaths(outDir, sample.name, sample.number);
  await mkdir(outDir, { recursive: true });
  await simulateReads({
    ...sample.sequencing,
    genome: reference.genome,
    targets,
    variants: sample.variants,
    r1,
    r2,
    random,
  });
  const { tract } = reference.repeats;
  await addStutteredReads({
    genome: reference.genome,
    targets: [repeatTarget(tract)],
    depth: sample.sequencing.depth,
    clones: [{ variants: carryingTract(tract, sample.polyT), share: 1 }],
    r1,
    r2,
    random: random.fork("polyT"),
  });
  return [inputFile(r1), inputFile(r2)];
}

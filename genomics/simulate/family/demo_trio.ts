import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { Allele } from "../../../contract/effects.ts";
import type { PedigreeMember } from "../../../contract/family_genotypes.ts";
import { type InputFile, inputFile } from "../../formats/input_file.ts";
import { alleleKey, alleleOrder } from "../alleles.ts";
import { backgroundVariants, isHaploid, type Sex } from "../background_variants.ts";
import { conditionOf } from "../demo_conditions.ts";
import type { DemoPanel } from "../demo_reference.ts";
import { bedText } from "../files/genome_files.ts";
import { type Finding, Findings } from "../findings.ts";
import type { CarriedVariant } from "../haplotype.ts";
import { Random } from "../random.ts";
import { illuminaPaths, simulateReads } from "../simulate_reads.ts";

const GENES = { deNovo: "FAUX4", compound: "FICT2", xLinked: "SHAM4" };
/** The others hold no finding. */
const PANEL = [...Object.values(GENES), "FICT3", "IMAG4"];
const DEPTH = 90;

export interface TrioMember extends PedigreeMember {
  sex: Sex;
  variants: CarriedVariant[];
  seed: string;
}

export interface DemoTrio {
  /** The boy, his father and his mother. */
  members: TrioMember[];
  planted: Record<"deNovo" | "paternal" | "maternal" | "xLinked", Finding>;
  /** The boy's. */
  indication: string;
  hpo: string[];
  regions: DemoPanel["regions"];
}

/** An affected boy and his healthy parents, on five genes. */
export function demoTrio(panel: DemoPanel, seed: number | string): DemoTrio {
  const random = new Random(seed).fork("trio");
  const [deNovo, compound, xLinked] = Object.values(GENES).map((gene) => new Findings(panel, gene, random));
  deNovo.novelNonsense("0|1");
  compound.pathogenic("frameshift", "1|0");
  compound.novelNonsense("0|1");
  xLinked.pathogenic("nonsense", "1");
  const [paternal, maternal] = compound.planted;
  const planted = { deNovo: deNovo.planted[0], paternal, maternal, xLinked: xLinked.planted[0] };

  const known = panel.variants.filter(({ gene }) => PANEL.includes(gene));
  const [father, mother] = (["male", "female"] as const).map((sex) =>
    backgroundVariants({ known, sex, planted: Object.values(planted), random })
  );
  const first = (variants: CarriedVariant[]): Allele[] =>
    variants.filter(({ genotype }) => genotype.startsWith("1")).map(({ allele }) => allele);
  father.push({ allele: paternal.allele, genotype: "1|0" });
  mother.push(...[maternal, planted.xLinked].map(({ allele }) => ({ allele, genotype: "1|0" as const })));
  const boy = son(first(father), [...first(mother), planted.deNovo.allele]);

  const order = alleleOrder(panel.genome);
  const member = (individual: string, sex: Sex, variants: CarriedVariant[]): TrioMember => ({
    ...{ individual, sex, father: null, mother: null, affected: false },
    variants: variants.sort((a, b) => order(a.allele, b.allele)),
    seed: `${seed}/${individual}/reads`,
  });
  const parents = [member("TRIO-FATHER", "male", father), member("TRIO-MOTHER", "female", mother)];
  const links = { father: parents[0].individual, mother: parents[1].individual, affected: true };
  const signs = conditionOf(GENES.compound).signs.slice(0, 2);
  return {
    members: [{ ...member("TRIO-SON", "male", boy), ...links }, ...parents],
    planted,
    indication: `${signs[0].name}; parents unaffected.`,
    hpo: signs.map(({ id }) => id),
    regions: panel.regions.filter(({ name }) => PANEL.includes(name.split("_")[0])),
  };
}

function son(fromFather: Allele[], fromMother: Allele[]): CarriedVariant[] {
  const paternal = new Set(fromFather.map(alleleKey));
  const maternal = new Set(fromMother.map(alleleKey));
  return [
    ...fromFather.filter((allele) => !isHaploid(allele.contig, "male") && !maternal.has(alleleKey(allele)))
      .map((allele): CarriedVariant => ({ allele, genotype: "1|0" })),
    ...fromMother.map((allele): CarriedVariant => ({
      allele,
      genotype: isHaploid(allele.contig, "male") ? "1" : paternal.has(alleleKey(allele)) ? "1|1" : "0|1",
    })),
  ];
}

/** Writes the panel's targets, the PED file, and each member's R1 and R2 in the order of the members. */
export async function writeTrio(
  { genome }: DemoPanel,
  { members, regions }: DemoTrio,
  outDir: string,
): Promise<{ targets: InputFile; ped: InputFile; reads: InputFile[][] }> {
  await mkdir(outDir, { recursive: true });
  const [targets, ped] = ["trio_targets.bed", "trio.ped"].map((name) => inputFile(join(outDir, name)));
  await writeFile(targets.path, bedText(regions));
  const lines = members.map(({ individual, father, mother, sex, affected }) =>
    `${["TRIO", individual, father ?? 0, mother ?? 0, sex === "male" ? 1 : 2, affected ? 2 : 1].join("\t")}\n`
  );
  await writeFile(ped.path, lines.join(""));
  const reads = [];
  for (const [index, { individual, sex, variants, seed }] of members.entries()) {
    const [r1, r2] = illuminaPaths(outDir, individual, index + 1);
    const captured = regions.map((region) => ({
      ...region,
      efficiency: region.efficiency / (isHaploid(region.contig, sex) ? 2 : 1),
    }));
    await simulateReads({
      genome,
      targets: captured,
      variants,
      depth: DEPTH,
      r1,
      r2,
      random: new Random(seed),
    });
    reads.push([r1, r2].map(inputFile));
  }
  return { targets, ped, reads };
}

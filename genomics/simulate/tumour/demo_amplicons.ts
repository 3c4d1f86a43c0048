import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { Allele } from "../../../contract/effects.ts";
import { type InputFile, inputFile } from "../../formats/input_file.ts";
import { areClose } from "../alleles.ts";
import type { Sex } from "../background_variants.ts";
import { type CodingSnv, codingSnvs } from "../coding_snvs.ts";
import type { DemoPanel } from "../demo_reference.ts";
import { bedText, type NamedRegion } from "../files/genome_files.ts";
import { isCommon, isPathogenic } from "../known_variant.ts";
import { Random } from "../random.ts";
import { illuminaPaths } from "../simulate_reads.ts";
import { primerBedText, tileAmplicons } from "./amplicon_panel.ts";
import type { TumourVariant } from "./molecules.ts";
import { simulateAmplicons } from "./simulate_amplicons.ts";

export interface DemoTumour {
  name: string;
  sex: Sex;
  indication: string;
  /** R1 and R2. */
  files: InputFile[];
  /** Its somatic variants. It also has a few common inherited ones. */
  planted: (TumourVariant & { gene: string })[];
}

export interface DemoAmplicons extends Record<"targets" | "primers" | "hotspots", InputFile> {
  tumours: DemoTumour[];
}

/** The genes that missense changes alone make harmful stand for oncogenes. */
const GENES = ["FAUX2", "IMAG2", "MOCK4", "MOCK1"];
const DEPTH = 2000;
const FLANK = 45;

/** Writes a small hotspot panel on the demo genome, and the reads of two tumours, into the folder `out`. */
export async function simulateDemoAmplicons(
  panel: DemoPanel,
  { out, seed }: { out: string; seed: number | string },
): Promise<DemoAmplicons> {
  const { genome } = panel;
  const random = new Random(seed).fork("amplicons");
  const genes = GENES.map((symbol) => hotspotsOf(panel, symbol));
  const amplicons = tileAmplicons(genes.map(({ region }) => region), 150, random);
  const known = (gene: number, rank: number, vaf: number): DemoTumour["planted"][number] => (
    { gene: GENES[gene], allele: genes[gene].drivers.at(rank)!, vaf }
  );
  const { contig, start } = genes[1].region;
  const position = start + FLANK + 10;
  const ref = genome.bases(contig, position, position + 14);
  const alt = [..."ACGT"].find((base) => base !== ref[0] && base !== ref.at(-1))!.repeat(3);
  const delins = { gene: GENES[1], allele: { contig, position, ref, alt }, vaf: 0.18 };
  const cases = [
    {
      sex: "female" as const,
      indication: "Lung adenocarcinoma, progressing under treatment. FFPE, about 40% tumour cells.",
      planted: [delins, known(0, 0, 0.012), known(3, 0, 0.31)],
    },
    {
      sex: "male" as const,
      indication: "Metastatic colorectal carcinoma, before treatment. FFPE, about 60% tumour cells.",
      planted: [known(0, -1, 0.27), known(1, 0, 0.05), known(3, -1, 0.02)],
      // So that the demo shows hotspots that could not be judged.
      weakGene: GENES[2],
    },
  ];

  await mkdir(out, { recursive: true });
  const tumours: DemoTumour[] = [];
  for (const [index, { weakGene, ...tumour }] of cases.entries()) {
    const name = `DEMO-A${index + 1}`;
    const own = random.fork(name);
    const inherited = panel.variants.filter((variant) =>
      isCommon(variant) && own.chance(0.6) &&
      !tumour.planted.some(({ allele }) => areClose(allele, variant.allele, 12))
    ).map(({ allele }) => ({ allele, vaf: 0.5 }));
    const [r1, r2] = illuminaPaths(out, name, index + 1);
    await simulateAmplicons({
      genome,
      amplicons: amplicons.map((each) =>
        weakGene && each.name.startsWith(weakGene) ? { ...each, efficiency: 0.06 } : each
      ),
      variants: [...tumour.planted, ...inherited],
      ...{ depth: DEPTH, damageRate: 0.0004, r1, r2, random: own },
    });
    tumours.push({ name, ...tumour, files: [inputFile(r1), inputFile(r2)] });
  }
  async function write(name: string, text: string): Promise<InputFile> {
    await writeFile(join(out, `synthetic.${name}.bed`), text);
    return inputFile(join(out, `synthetic.${name}.bed`));
  }
  return {
    targets: await write("amplicons", bedText(amplicons)),
    primers: await write("primers", primerBedText(amplicons)),
    hotspots: await write("hotspots", bedText(genes.flatMap(({ codons }) => codons))),
    tumours,
  };
}

/** A gene's pathogenic missense changes where they cluster, their codons, and a region around them. */
function hotspotsOf(
  { genes, genome, variants }: DemoPanel,
  symbol: string,
): { drivers: Allele[]; codons: NamedRegion[]; region: NamedRegion } {
  const gene = genes.find((each) => each.symbol === symbol)!;
  const isDriver = ({ allele: { position, alt } }: CodingSnv): boolean =>
    variants.some((known) =>
      known.gene === symbol && isPathogenic(known) && known.allele.position === position &&
      known.allele.alt === alt
    );
  const snvs = codingSnvs(gene, genome).filter((snv) =>
    snv.inHotspot && snv.kind === "missense" && isDriver(snv)
  );
  const codons = [...Map.groupBy(snvs, ({ residue }) => residue)].map(([residue, [{ allele, inCodon }]]) => {
    const start = allele.position - 1 - (gene.strand === 1 ? inCodon : 2 - inCodon);
    return { contig: gene.contig, start, end: start + 3, name: `${symbol} codon ${residue}` };
  }).sort((a, b) => a.start - b.start);
  const region = {
    contig: gene.contig,
    start: codons[0].start - FLANK,
    end: codons.at(-1)!.end + FLANK,
    name: `${symbol}_ex${snvs[0].exon + 1}`,
  };
  return { drivers: snvs.map(({ allele }) => allele), codons, region };
}

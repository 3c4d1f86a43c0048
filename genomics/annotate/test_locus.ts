import assert from "node:assert/strict";
import type { Allele, Effects } from "../../contract/effects.ts";
import { tempDir } from "../../tests/support/temp_dir.ts";
import { inputFile } from "../formats/input_file.ts";
import { compileGeneModel } from "../genes/compile_gene_model.ts";
import { GeneModel } from "../genes/gene_model.ts";
import type { Genome } from "../genome/genome.ts";
import { reverseComplement } from "../genome/sequence.ts";
import { testGenome } from "../genome/test_genome.ts";
import { findEffects } from "./find_effects.ts";

/** M A K K W L L D S Y E R *, with an intron inside the ninth codon. */
export const TWO_EXONS =
  "ttgacctgca GGCTCA [ATG GCT AAA AAA TGG CTG CTG GAC AG gtaagtcctgacatcgcatgttttctctccctcag " +
  "C TAC GAA CGT TAA] GCC ATT TGA CCT AAG TAG C atcgtcagtc";

export interface TestLocus extends Disposable {
  bases: string;
  genome: Genome;
  genes: GeneModel;
  /** For an edit in its context, as `GC{T>A}AAA` or `GCT{>C}`. */
  allele(edit: string): Allele;
  effects(edit: string): Effects;
}

export interface LocusOptions {
  strand?: 1 | -1;
  contig?: string;
  /** Added to the transcript's line. */
  attributes?: string;
  phase?: number;
}

/** For tests: one gene drawn 5' to 3', with exons in upper case and the CDS in brackets. */
export async function testLocus(drawing: string, options: LocusOptions = {}): Promise<TestLocus> {
  const { strand = 1, contig = "chrX", attributes = "", phase = 0 } = options;
  const marked = drawing.replaceAll(" ", "");
  const cased = marked.replace(/[[\]]/g, "");
  const bases = cased.toUpperCase();
  const line = (type: string, from: number, to: number, rest: string): string => {
    const span = strand === 1 ? [from + 1, to] : [bases.length - to + 1, bases.length - from];
    return [contig, ".", type, ...span, ".", strand === 1 ? "+" : "-", type === "CDS" ? phase : ".", rest]
      .join("\t");
  };
  const exons = [...cased.matchAll(/[A-Z]+/g)].map(({ index, 0: exon }) => [index, index + exon.length]);
  const lines = [line("transcript", exons[0][0], exons.at(-1)![1], `ID=T1;gene=GENE;${attributes}`)];
  for (const [from, to] of exons) {
    lines.push(line("exon", from, to, "Parent=T1"));
    const [cdsFrom, cdsTo] = [Math.max(from, marked.indexOf("[")), Math.min(to, marked.indexOf("]") - 1)];
    if (cdsFrom < cdsTo) lines.push(line("CDS", cdsFrom, cdsTo, "Parent=T1"));
  }

  using dir = tempDir();
  const genome = testGenome(dir, { [contig]: strand === 1 ? bases : reverseComplement(bases) });
  const out = `${dir.path}/model`;
  await compileGeneModel({ genes: inputFile(dir.write("genes.gff3", lines.join("\n"))), genome, out });
  const genes = GeneModel.open(out);

  const allele = (edit: string): Allele => {
    const [before, ref, alt, after] = edit.replaceAll(" ", "").toUpperCase().split(/[{>}]/);
    const found = bases.indexOf(before + ref + after);
    assert.ok(found >= 0 && found === bases.lastIndexOf(before + ref + after), `${edit} must fit one place`);
    const at = found + before.length;
    const position = strand === 1 ? at : bases.length - at - ref.length;
    const padded = (text: string): string =>
      genome.bases(contig, position, position) + (strand === 1 ? text : reverseComplement(text));
    return { contig, position, ref: padded(ref), alt: padded(alt) };
  };
  const effects = (edit: string): Effects => findEffects(allele(edit), genome, genes);
  return { bases, genome, genes, allele, effects, [Symbol.dispose]: () => genome[Symbol.dispose]() };
}

import type { CodingSequence } from "../genes/coding_sequence.ts";
import { translate } from "../genes/genetic_code.ts";
import { residueNumber } from "../genes/transcript_layout.ts";

/** A change within the CDS, widened to the codons it touches. An insertion between codons touches none. */
export interface CodonChange {
  cdsStart: number;
  cdsEnd: number;
  /** The bases that replace `cdsStart` to `cdsEnd`. */
  inserted: string;
  firstResidue: number;
  refCodons: string;
  altCodons: string;
  /** One letter per codon; a codon left unfinished is `X`. */
  refResidues: string;
  altResidues: string;
  /** Bases gained, or lost if negative. */
  growth: number;
}

export function codonChange(
  sequence: CodingSequence,
  cdsStart: number,
  cdsEnd: number,
  inserted: string,
): CodonChange {
  const { bases, protein } = sequence;
  const firstResidue = residueNumber(cdsStart);
  const lastResidue = residueNumber(cdsEnd);
  const from = 3 * (firstResidue - 1);
  const to = Math.min(3 * lastResidue, sequence.length);
  const refCodons = bases.slice(from, to);
  const altCodons = bases.slice(from, cdsStart - 1) + inserted + bases.slice(cdsEnd, to);
  const refResidues = withUnfinished(protein.slice(firstResidue - 1, lastResidue), refCodons);
  let altResidues = withUnfinished(translate(altCodons, sequence.code), altCodons);
  if (refResidues.includes("U")) altResidues = keepSelenocysteines(altResidues, altCodons, refResidues);
  if (firstResidue === 1 && sequence.hasStart && altCodons.startsWith(bases.slice(0, 3))) {
    altResidues = "M" + altResidues.slice(1);
  }
  const growth = altCodons.length - refCodons.length;
  return { cdsStart, cdsEnd, inserted, firstResidue, refCodons, altCodons, refResidues, altResidues, growth };
}

/** The transcript from CDS position 1 on, with the change made. */
export function changedBases({ bases }: CodingSequence, { cdsStart, cdsEnd, inserted }: CodonChange): string {
  return bases.slice(0, cdsStart - 1) + inserted + bases.slice(cdsEnd);
}

/** `gAt/gt`: the changed bases in upper case. */
export function formatCodons({ refCodons, altCodons, cdsStart, cdsEnd, inserted }: CodonChange): string {
  const offset = (cdsStart - 1) % 3;
  const marked = (codons: string, length: number): string =>
    codons.slice(0, offset).toLowerCase() + codons.slice(offset, offset + length) +
      codons.slice(offset + length).toLowerCase() || "-";
  return `${marked(refCodons, cdsEnd - cdsStart + 1)}/${marked(altCodons, inserted.length)}`;
}

export function formatResidues({ refResidues, altResidues }: CodonChange): string {
  return refResidues === altResidues ? refResidues : `${refResidues || "-"}/${altResidues || "-"}`;
}

function withUnfinished(residues: string, codons: string): string {
  return codons.length % 3 === 0 || residues === "*" ? residues : residues + "X";
}

/** A TGA that stands where a selenocysteine stood, counting from either end of the change, is still one. */
function keepSelenocysteines(residues: string, codons: string, refResidues: string): string {
  const fromEnd = codons.length % 3 === 0 ? refResidues.length - residues.length : 0;
  return residues.replace(
    /\*/g,
    (stop, i) =>
      codons.startsWith("TGA", 3 * i) && (refResidues[i] === "U" || refResidues[i + fromEnd] === "U")
        ? "U"
        : stop,
  );
}

import type { InputFile } from "../../formats/input_file.ts";
import type { Genome } from "../../genome/genome.ts";
import { normalise } from "../../genome/normalise.ts";
import { wrongBasesError } from "../../reference/check_build.ts";
import type { SourceAllele } from "./compile_sites.ts";

const OUTSIDE = { setAside: "outside the genome's contigs" };
const MISMATCH = { setAside: "REF differs from the genome" };
const NO_CHANGE = { setAside: "ALT equals REF" };
const CHECK_EVERY = 10_000;

/** Puts one file's alleles on the genome, and refuses the file if their REF bases show another build. */
export class AllelePlacer {
  #alias?: string;
  #contig?: string;
  #compared = 0;
  #mismatched = 0;

  constructor(readonly file: InputFile, readonly genome: Genome, readonly assembly: string) {}

  place(source: Exclude<SourceAllele, { setAside: string }>): SourceAllele {
    const { position, ref, alt, payload } = source;
    if (source.contig !== this.#alias) this.#contig = this.genome.contigName(this.#alias = source.contig);
    const contig = this.#contig;
    const bases = contig === undefined ? "" : this.genome.bases(contig, position, position + ref.length - 1);
    if (contig === undefined || bases.length < ref.length) return OUTSIDE;
    if (ref === alt) return NO_CHANGE;
    // A masked or padded stretch says nothing about the build, and its records are kept.
    if (!bases.includes("N")) {
      if (bases !== ref) this.#mismatched++;
      if (++this.#compared % CHECK_EVERY === 0) this.checkBuild();
      if (bases !== ref) return MISMATCH;
    }
    const placed = normalise({ contig, position, ref, alt }, this.genome);
    return { contig, position: placed.position, ref: placed.ref, alt: placed.alt, payload };
  }

  /** On another build three in four bases differ. Among few records, only a majority tells. */
  checkBuild(): void {
    const tolerated = this.#compared < 20 ? 0.5 : 0.25;
    if (this.#mismatched <= tolerated * this.#compared) return;
    throw wrongBasesError(this.file, this.assembly, this.#mismatched, this.#compared);
  }
}

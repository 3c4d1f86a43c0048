import { contigKey } from "../../contract/contigs.ts";
import { formatCount } from "../formats/format_count.ts";
import { InputError } from "../formats/input_error.ts";
import { quote } from "../formats/quote.ts";
import { type Assembly, assemblyNamed, assemblyOfContigs } from "../formats/vcf/assemblies.ts";
import { headerValues, type VcfHeader } from "../formats/vcf/vcf_header.ts";
import type { VcfRecord } from "../formats/vcf/vcf_record.ts";
import type { Genome } from "../genome/genome.ts";

/** How a record's REF stands to the reference. `outside` covers absent contigs, cut ends and N padding. */
export type Placement = "match" | "mismatch" | "outside";

interface Contig {
  /** The reference's name for it, where the reference holds it. */
  name?: string;
  /** In the declared assembly. */
  trueLength?: number;
  mitochondrial: boolean;
}

interface Tally {
  compared: number;
  differing: number;
  first?: VcfRecord;
}

/** A wrong build matches one base in four by chance, so this many matches settle the matter. */
const ENOUGH_BASES = 10;

/** Decides whether a VCF is on the reference's assembly: from contig lengths at once, then from REF bases. */
export class BuildCheck {
  readonly #declared?: Assembly;
  readonly #contigs = new Map<string, Contig>();
  readonly #nuclear: Tally = { compared: 0, differing: 0 };
  // Most builds share one mitochondrial sequence, so it would only dilute the evidence of the others.
  readonly #mitochondrial: Tally = { compared: 0, differing: 0 };
  #lengthsAgree = false;
  #oddLength?: string;
  #otherMitochondrion = false;
  #onKnownContig = false;
  #firstContig?: string;

  constructor(
    readonly fileName: string,
    readonly header: VcfHeader,
    readonly assembly: string,
    readonly genome: Genome,
  ) {
    this.#declared = assemblyNamed(assembly);
    this.#compareLengths();
    this.#contigs.clear();
  }

  place({ contig, position, ref }: VcfRecord): Placement {
    const { name } = this.#contig(contig);
    if (name === undefined || position < 1) return "outside";
    const bases = this.genome.bases(name, position, position + ref.length - 1);
    if (bases.length < ref.length || bases.includes("N")) return "outside";
    return bases === ref ? "match" : "mismatch";
  }

  /** Takes a record as evidence. */
  observe(record: VcfRecord): void {
    const { name, trueLength, mitochondrial } = this.#contig(record.contig);
    this.#firstContig ??= record.contig;
    this.#onKnownContig ||= name !== undefined || trueLength !== undefined || mitochondrial;
    // N stands for an unknown base, as copy-number callers write it.
    if (record.ref === "N") return;
    const placement = record.position > (trueLength ?? Infinity) ? "mismatch" : this.place(record);
    if (placement === "outside") return;
    const tally = mitochondrial ? this.#mitochondrial : this.#nuclear;
    tally.compared++;
    if (placement === "match") return;
    tally.differing++;
    tally.first ??= record;
  }

  /** Refuses a file on another build, or returns what is left in doubt. */
  conclude(): string[] {
    const { compared, differing, first } = this.#nuclear.compared > 0 ? this.#nuclear : this.#mitochondrial;
    const share = differing / compared;
    if (
      first &&
      (differing >= 5 ? share > 0.1 : differing >= 2 ? share > 1 / 3 : share === 1 && !this.#lengthsAgree)
    ) {
      this.#refuse(
        this.#likelyBuild(),
        `REF differs from the genome in ${formatCount(differing)} of ${
          formatCount(compared, "record")
        } checked, ` +
          `first on line ${first.line} (${first.contig}:${first.position})`,
      );
    }
    if (this.#oddLength && compared < ENOUGH_BASES) this.#refuse(undefined, this.#oddLength);
    if (this.#firstContig && !this.#onKnownContig && !this.#lengthsAgree) {
      this.#refuse(
        undefined,
        `none of its contigs, such as ${quote(this.#firstContig)}, belongs to ${this.assembly}`,
      );
    }

    const doubts: string[] = [];
    if (this.#oddLength) {
      doubts.push(`${this.#oddLength}. Its REF bases do match, so it is read as ${this.assembly}.`);
    }
    if (this.#firstContig && !this.#lengthsAgree && this.#nuclear.compared === 0) {
      doubts.push(
        `neither contig lengths nor REF bases show its build. Check that it is on ${this.assembly}.`,
      );
    }
    return doubts.map((doubt) => `${this.fileName}: ${doubt}`);
  }

  #compareLengths(): void {
    for (const { name: written, length } of this.header.contigs) {
      const { name, trueLength, mitochondrial } = this.#contig(written);
      // A file called on this very reference carries its lengths, shortened or not.
      const held = name === undefined ? undefined : this.genome.contigLength(name);
      const expected = trueLength ?? held;
      if (length === undefined || expected === undefined) continue;
      const agrees = length === expected || length === held;
      // hg19's chrM is two bases longer than GRCh37's, and its positions do not carry over.
      if (mitochondrial) this.#otherMitochondrion ||= !agrees;
      else if (agrees) this.#lengthsAgree = true;
      else {
        this.#oddLength ??= `its header gives contig ${written} ${formatCount(length, "base")}, ` +
          `where ${this.assembly} has ${formatCount(expected)}`;
      }
    }
    const seen = assemblyOfContigs(this.header.contigs);
    if (seen && seen !== this.#declared && (this.#oddLength || !this.#lengthsAgree)) {
      this.#refuse(seen.name, this.#oddLength ?? `its contigs have the lengths of ${seen.name}`);
    }
  }

  #contig(written: string): Contig {
    let contig = this.#contigs.get(written);
    if (!contig) {
      const key = contigKey(written);
      const mitochondrial = key === "MT";
      const name = mitochondrial && this.#otherMitochondrion ? undefined : this.genome.contigName(written);
      contig = { name, trueLength: this.#declared?.lengths.get(key), mitochondrial };
      this.#contigs.set(written, contig);
    }
    return contig;
  }

  /** REF bases show only that the build is wrong; the header may say which it is, else it is the other common one. */
  #likelyBuild(): string | undefined {
    const stated = assemblyNamed(headerValues(this.header, "reference").join(" "));
    if (stated && stated !== this.#declared) return stated.name;
    if (this.#oddLength || !this.#declared) return undefined;
    return `another build, most likely ${this.#declared.name === "GRCh38" ? "GRCh37" : "GRCh38"}`;
  }

  #refuse(build: string | undefined, evidence: string): never {
    throw new InputError(
      `${this.fileName} seems to be on ${
        build ?? "another genome"
      }, but the reference is ${this.assembly}: ` +
        `${evidence}. Call it again on ${this.assembly}, lift it over, or choose a reference of its own build.`,
    );
  }
}

import { contigKey } from "../../contract/contigs.ts";
import { type FamilyAllele, isCarrier, type MemberGenotype } from "../../contract/family_genotypes.ts";
import { inputFile } from "../formats/input_file.ts";
import { readLines } from "../formats/read_lines.ts";

/** The genotype of a member whose file has no line for an allele. */
export const SILENT: MemberGenotype = { call: "unknown" };

type Row = [member: number, position: number, ref: string, alt: string, genotype: MemberGenotype];

/** Gathers the members' alleles on disk, so that only one contig is in memory, whatever order their files have. */
export class AlleleSpool {
  readonly #files = new Map<string, { contig: string; path: string }>();

  constructor(readonly folder: string, readonly members: number) {}

  get contigs(): string[] {
    return [...this.#files.values()].map(({ contig }) => contig);
  }

  /** Takes alleles with one genotype each: that of `member`. */
  async add(member: number, alleles: FamilyAllele[]): Promise<void> {
    for (const [contig, group] of Map.groupBy(alleles, ({ allele }) => allele.contig)) {
      const key = contigKey(contig);
      if (!this.#files.has(key)) {
        this.#files.set(key, { contig, path: `${this.folder}/${this.#files.size}.jsonl` });
      }
      const lines = group.map(({ allele: { position, ref, alt }, genotypes: [genotype] }) =>
        `${JSON.stringify([member, position, ref, alt, genotype] satisfies Row)}\n`
      );
      await Deno.writeTextFile(this.#files.get(key)!.path, lines.join(""), { append: true });
    }
  }

  /** The alleles that some member has, by position. */
  async read(contig: string): Promise<FamilyAllele[]> {
    const alleles = new Map<string, FamilyAllele>();
    for await (const { lines } of readLines(inputFile(this.#files.get(contigKey(contig))!.path))) {
      for (const line of lines) {
        const [member, position, ref, alt, genotype]: Row = JSON.parse(line);
        const key = `${position} ${ref} ${alt}`;
        if (!alleles.has(key)) {
          const genotypes = new Array<MemberGenotype>(this.members).fill(SILENT);
          alleles.set(key, { allele: { contig, position, ref, alt }, genotypes });
        }
        alleles.get(key)!.genotypes[member] = genotype;
      }
    }
    return [...alleles.values()].filter(({ genotypes }) => genotypes.some(isCarrier))
      .sort((a, b) => a.allele.position - b.allele.position);
  }
}

import { contigKey } from "../../../contract/contigs.ts";
import type { VcfHeader } from "./vcf_header.ts";

export interface Assembly {
  name: string;
  /** Matches the names that the assembly goes by, in a label or a path. */
  aliases: RegExp;
  /** The true lengths of 1 to 22, X and Y, by contig key. */
  lengths: Map<string, number>;
}

const CHROMOSOMES = [...Array.from({ length: 22 }, (_, index) => String(index + 1)), "X", "Y"];

// deno-fmt-ignore
const ASSEMBLIES: Assembly[] = [
  assembly("GRCh38", /GRCh38|hg38|hs38|assembly38|\bb38/i, [
    248956422, 242193529, 198295559, 190214555, 181538259, 170805979, 159345973, 145138636,
    138394717, 133797422, 135086622, 133275309, 114364328, 107043718, 101991189, 90338345,
    83257441, 80373285, 58617616, 64444167, 46709983, 50818468, 156040895, 57227415,
  ]),
  assembly("GRCh37", /GRCh37|hg19|hs37|assembly19|g1k_v37|\bb37/i, [
    249250621, 243199373, 198022430, 191154276, 180915260, 171115067, 159138663, 146364022,
    141213431, 135534747, 135006516, 133851895, 115169878, 107349540, 102531392, 90354753,
    81195210, 78077248, 59128983, 63025520, 48129895, 51304566, 155270560, 59373566,
  ]),
  assembly("T2T-CHM13", /CHM13|\bhs1\b/i, [
    248387328, 242696752, 201105948, 193574945, 182045439, 172126628, 160567428, 146259331,
    150617247, 134758134, 135127769, 133324548, 113566686, 101161492, 99753195, 96330374,
    84276897, 80542538, 61707364, 66210255, 45090682, 51324926, 154259566, 62460029,
  ]),
];

/** The human assembly that a label such as `hg38` or `GRCh38.p14` names. */
export function assemblyNamed(label: string): Assembly | undefined {
  return ASSEMBLIES.find(({ aliases }) => aliases.test(label));
}

/** The human assembly that the most contigs agree with in length, if any does. */
export function assemblyOfContigs(contigs: VcfHeader["contigs"]): Assembly | undefined {
  const votes = ASSEMBLIES.map(({ lengths }) =>
    contigs.filter(({ name, length }) => length && lengths.get(contigKey(name)) === length).length
  );
  const most = Math.max(...votes);
  return most > 0 ? ASSEMBLIES[votes.indexOf(most)] : undefined;
}

function assembly(name: string, aliases: RegExp, lengths: number[]): Assembly {
  return { name, aliases, lengths: new Map(CHROMOSOMES.map((key, index) => [key, lengths[index]])) };
}

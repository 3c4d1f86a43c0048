import type { TempDir } from "../../tests/support/temp_dir.ts";
import { Genome } from "./genome.ts";

/** For tests: writes `genome.fa` with its index into a folder and opens it. */
export function testGenome(
  dir: TempDir,
  contigs: Record<string, string>,
  width = 60,
  lineEnd = "\n",
): Genome {
  let fasta = "";
  let index = "";
  for (const [name, bases] of Object.entries(contigs)) {
    fasta += `>${name}${lineEnd}`;
    index += `${name}\t${bases.length}\t${fasta.length}\t${width}\t${width + lineEnd.length}\n`;
    for (let at = 0; at < bases.length; at += width) fasta += bases.slice(at, at + width) + lineEnd;
  }
  dir.write("genome.fa.fai", index);
  return Genome.open(dir.write("genome.fa", fasta));
}

// `readout validate` on gzipped FASTQ beside `gzip -dc`, and `readout --help`. Usage: deno run -A bench/validate.ts [READS]
import { spawnSync } from "node:child_process";
import { appendFileSync, statSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { Random } from "../genomics/simulate/random.ts";
import { RUN_CLI } from "../tests/support/run_cli.ts";
import { tempDir } from "../tests/support/temp_dir.ts";

const READ_LENGTH = 151;
const MEMBER_READS = 20_000;
/** A NovaSeq's four bins, in about their usual shares. */
const QUALITIES = `${"F".repeat(90)}${":".repeat(6)}${",".repeat(3)}#`;

/** Gzip looks back only 32 kB, so one member over and over unpacks at the pace of a file that never repeats. */
function writeReads(path: string, mate: number, reads: number): void {
  const random = new Random(mate);
  const member = gzipSync(
    Array.from({ length: MEMBER_READS }, (_, index) => {
      const name = `@A00302:309:HY3CLDSXY:1:1101:${index * 7919 % 32_000}:${
        1000 + index
      } ${mate}:N:0:ACAGGGCT`;
      const qualities = Array.from({ length: READ_LENGTH }, () => QUALITIES[random.int(0, 99)]).join("");
      return `${name}\n${random.bases(READ_LENGTH)}\n+\n${qualities}\n`;
    }).join(""),
  );
  for (let written = 0; written < reads; written += MEMBER_READS) appendFileSync(path, member);
}

/** Prints the medians of elapsed and processor seconds, and returns them. */
function time(label: string, runs: number, ...command: string[]): number[] {
  const script = 'TIMEFORMAT="%R %U %S"; time "$@" > /dev/null';
  const all = Array.from({ length: runs }, () => {
    const { status, stderr } = spawnSync("bash", ["-c", script, "-", ...command], {
      encoding: "utf8",
      env: { ...Deno.env.toObject(), LC_ALL: "C" },
    });
    if (status !== 0) throw new Error(stderr);
    const [elapsed, user, system] = stderr.trim().split("\n").at(-1)!.split(" ").map(Number);
    return [elapsed, user + system];
  });
  const medians = [0, 1].map((column) => all.map((run) => run[column]).sort((a, b) => a - b)[runs >> 1]);
  console.log(`${label.padEnd(24)} ${medians[0].toFixed(3)} s elapsed, ${medians[1].toFixed(3)} s of CPU`);
  return medians;
}

const reads = Number(Deno.args[0] ?? 2_000_000);
const readout = [Deno.execPath(), ...RUN_CLI];
using dir = tempDir();
const pair = [1, 2].map((mate) => `${dir.path}/S1_R${mate}.fastq.gz`);
pair.forEach((path, index) => writeReads(path, index + 1, reads));

console.log(`${reads} reads of ${READ_LENGTH} bases, ${Math.round(statSync(pair[0]).size / 1e6)} MB a file`);
time("readout --help", 11, ...readout, "--help");
for (const [label, files] of [["one file", pair.slice(0, 1)], ["a pair", pair]] as const) {
  const gzip = time(`gzip -dc, ${label}`, 3, "gzip", "-dc", ...files);
  const ours = time(`validate, ${label}`, 3, ...readout, "validate", ...files);
  const [elapsed, cpu] = ours.map((seconds, column) => (gzip[column] / seconds).toFixed(2));
  console.log(`  ${elapsed} of gzip's speed; ${cpu} by CPU time`);
}

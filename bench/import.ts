// Imports a VCF through the server, beside `readout annotate` and a bare COPY of what that prints.
// Usage: deno run -A bench/import.ts [GENOME_CALLS] [--embedded]
import { createReadStream } from "node:fs";
import { pipeline } from "node:stream/promises";
import pg from "pg";
import copyStreams from "pg-copy-streams";
import { formatCount } from "../genomics/formats/format_count.ts";
import { RUN_CLI } from "../tests/support/run_cli.ts";
import { tempDir } from "../tests/support/temp_dir.ts";
import { type GenomeCalls, genomeCalls } from "./genome_calls.ts";
import { EXOME_CALLS } from "./genome_sites.ts";
import { type Lab, startLab, type Usage } from "./lab.ts";
import { printResults, type Result } from "./result.ts";

const TARGET_SECONDS = 15;
/** Heaps grow for a while before they are collected, so a long run peaks higher than a short one. */
const FLAT_MEMORY = 1.5;

export interface Imported {
  projectId: number;
  sampleId: number;
}

/** Into a lab that holds no variant yet: an exome, then a genome of `calls` calls, unless that is 0. */
export async function benchImport(
  lab: Lab,
  made: GenomeCalls,
  calls: number,
): Promise<{ results: Result[]; exome: Imported; genome?: Imported }> {
  const { reference, targets } = made;
  const exome = await importVcf(lab, await lab.addProject("exomes", { reference, targets }), made.exome(1));
  const results: Result[] = [{
    work: `Import and annotate ${formatCount(EXOME_CALLS)} calls, all new`,
    measured: describe(exome.usage),
    beside: await annotateAndCopy(lab, reference, made.exome(1)),
    target: `<= ${TARGET_SECONDS} s`,
    holds: exome.usage.seconds <= TARGET_SECONDS,
  }];
  if (calls === 0) return { results, exome };

  const genome = await importVcf(lab, await lab.addProject("genomes", { reference }), made.genome(calls));
  const [small, large] = [exome.usage, genome.usage];
  const perCall = large.seconds / calls / (small.seconds / EXOME_CALLS);
  results.push({
    work: `Import and annotate ${formatCount(calls)} calls`,
    measured: `${describe(large)}; ${perCall.toFixed(2)} times the exome's time per call`,
    beside: await annotateAndCopy(lab, reference, made.genome(calls)),
    target: `no more per call; memory <= ${FLAT_MEMORY} times the exome's`,
    holds: perCall <= 1 && large.megabytes.server <= FLAT_MEMORY * small.megabytes.server &&
      large.megabytes.task <= FLAT_MEMORY * small.megabytes.task,
  });
  return { results, exome, genome };
}

async function importVcf(lab: Lab, projectId: number, vcf: string): Promise<Imported & { usage: Usage }> {
  const sampleId = await lab.upload(projectId, [vcf]);
  await lab.idle();
  const usage = await lab.analyse(projectId, sampleId);
  console.error(`Imported in ${describe(usage)}; ${describeCpu(usage)}`);
  const after = await lab.measure(() => lab.idle());
  console.error(`What follows it took ${describe(after)}; ${describeCpu(after)}`);
  return { projectId, sampleId, usage };
}

/** The table has no index, and a text column for each of the file's. */
async function annotateAndCopy({ databaseUrl }: Lab, reference: string, vcf: string): Promise<string> {
  using dir = tempDir();
  const tsv = `${dir.path}/annotated.tsv`;
  const start = performance.now();
  const annotate = [Deno.execPath(), ...RUN_CLI, "annotate", "--reference", reference, vcf];
  const { success, stderr } = await new Deno.Command("sh", { args: ["-c", '"$@" > "$0"', tsv, ...annotate] })
    .output();
  if (!success) throw new Error(new TextDecoder().decode(stderr));
  const annotated = performance.now();
  const annotating = `\`readout annotate\` ${seconds(annotated - start)}`;
  if (!databaseUrl) return annotating;

  const client = new pg.Client(databaseUrl);
  await client.connect();
  try {
    const columns = (await firstLine(tsv)).split("\t").map((_, at) => `c${at} text`);
    await client.query(`create table bare (${columns})`);
    await pipeline(createReadStream(tsv), client.query(copyStreams.from("copy bare from stdin")));
    const end = performance.now();
    await client.query("drop table bare");
    return `${seconds(end - start)}: ${annotating}, \`COPY\` ${seconds(end - annotated)}`;
  } finally {
    await client.end();
  }
}

async function firstLine(path: string): Promise<string> {
  using file = await Deno.open(path);
  const bytes = new Uint8Array(4096);
  await file.read(bytes);
  return new TextDecoder().decode(bytes).split("\n")[0];
}

function describe({ seconds, megabytes: { server, task } }: Usage): string {
  return `${seconds.toFixed(1)} s; server ${server.toFixed(0)} MB, task ${task.toFixed(0)} MB`;
}

function describeCpu({ cpu }: Usage): string {
  return `CPU: ${Object.entries(cpu).map(([part, seconds]) => `${part} ${seconds.toFixed(1)} s`).join(", ")}`;
}

function seconds(milliseconds: number): string {
  return `${(milliseconds / 1000).toFixed(1)} s`;
}

if (import.meta.main) {
  const calls = Number(Deno.args.find((argument) => /^\d+$/.test(argument)) ?? 0);
  const made = await genomeCalls(Math.max(calls, EXOME_CALLS));
  await using lab = await startLab({ embedded: Deno.args.includes("--embedded") });
  printResults((await benchImport(lab, made, calls)).results);
}

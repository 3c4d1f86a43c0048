// The grid on a genome, beside `bcftools view -i` on the same annotated calls.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { pipeline } from "node:stream/promises";
import pg from "pg";
import copyStreams from "pg-copy-streams";
import { severityRank } from "../contract/consequences.ts";
import { formatCount } from "../genomics/formats/format_count.ts";
import { KNOWN_PATHOGENIC_WEIGHT } from "../server/call_sets/clinvar_weight.ts";
import { tempDir } from "../tests/support/temp_dir.ts";
import { allTimes, DEFAULT_FILTER, SORTS, timeQueries } from "./grid_queries.ts";
import type { Lab } from "./lab.ts";
import type { Result } from "./result.ts";
import { describeTimes, percentile } from "./timing.ts";

const TARGET = { filterMs: 300, sortMs: 3000, timesAsFast: 10 };
const FILTER_ROUNDS = 40;

/** The default filter, while the lab has classed nothing. */
const EXPRESSION = `((MAX_AF<=0.01 || MAX_AF=".") && SEVERITY<=${
  severityRank("splice_polypyrimidine_tract_variant")
}) || CLINVAR<${KNOWN_PATHOGENIC_WEIGHT}`;

const HEADER = [
  "##fileformat=VCFv4.2",
  ...Array.from({ length: 22 }, (_, at) => `##contig=<ID=chr${at + 1}>`),
  ...[["MAX_AF", "Float"], ["SEVERITY", "Integer"], ["CLINVAR", "Integer"], ["CSQ", "String"]]
    .map(([id, type]) => `##INFO=<ID=${id},Number=1,Type=${type},Description="">`),
  '##FORMAT=<ID=GT,Number=1,Type=String,Description="">',
  '##FORMAT=<ID=DP,Number=1,Type=Integer,Description="">',
  "#CHROM\tPOS\tID\tREF\tALT\tQUAL\tFILTER\tINFO\tFORMAT\tSAMPLE\n",
].join("\n");

export async function benchGenomeGrid(lab: Lab, sampleId: number): Promise<Result[]> {
  const { total, unfilteredTotal } = await lab.api.call("POST /vars", { sampleId, ...DEFAULT_FILTER });
  const filter = allTimes(await timeQueries(lab.api, sampleId, { default: DEFAULT_FILTER }, FILTER_ROUNDS));
  const sorts = await timeQueries(lab.api, sampleId, SORTS, 1);
  const ranked = [...sorts].sort(([, [a]], [, [b]]) => b - a);
  console.error(ranked.map(([key, [time]]) => `${key} ${time.toFixed(0)}`).join(", "));
  const [[slowestKey, [slowest]]] = ranked;

  const peer = await bcftoolsView(lab.databaseUrl!, sampleId);
  if (peer.kept !== total) throw new Error(`The grid keeps ${total} calls, but bcftools ${peer.kept}.`);
  const p95 = percentile(filter, 0.95);
  const work = `Grid, ${formatCount(unfilteredTotal)} calls`;
  return [{
    work: `${work}: default filter`,
    measured: `${describeTimes(filter)}; ${(peer.milliseconds / p95).toFixed(0)} times as fast`,
    beside: `\`bcftools view -i\` ${(peer.milliseconds / 1000).toFixed(1)} s, the same ${total} calls`,
    target: `p95 <= ${TARGET.filterMs} ms; >= ${TARGET.timesAsFast} times`,
    holds: p95 <= TARGET.filterMs && peer.milliseconds >= TARGET.timesAsFast * p95,
  }, {
    work: `${work}: each of ${sorts.size} sorts, unfiltered`,
    measured: `median ${percentile(allTimes(sorts), 0.5).toFixed(0)} ms, slowest ${
      slowest.toFixed(0)
    } ms (${slowestKey})`,
    beside: "",
    target: `<= ${TARGET.sortMs / 1000} s`,
    holds: slowest <= TARGET.sortMs,
  }];
}

/** On BCF, its quickest input, which holds less of each annotation than the database does. */
async function bcftoolsView(
  databaseUrl: string,
  sampleId: number,
): Promise<{ milliseconds: number; kept: number }> {
  using dir = tempDir();
  const bcf = `${dir.path}/calls.bcf`;
  await writeBcf(databaseUrl, sampleId, bcf);
  const start = performance.now();
  const { status, stdout, stderr } = spawnSync("bcftools", ["view", "-H", "-i", EXPRESSION, bcf], {
    encoding: "utf8",
    maxBuffer: 2 ** 28,
  });
  if (status !== 0) throw new Error(`bcftools view failed: ${stderr}`);
  return { milliseconds: performance.now() - start, kept: stdout.split("\n").length - 1 };
}

async function writeBcf(databaseUrl: string, sampleId: number, path: string): Promise<void> {
  const client = new pg.Client(databaseUrl);
  await client.connect();
  const bcftools = spawn("bcftools", ["view", "-Ob1", "-o", path], { stdio: ["pipe", "inherit", "inherit"] });
  const closed = once(bcftools, "close");
  bcftools.stdin.write(HEADER);
  const records = client.query(copyStreams.to(`copy (
    select c.contig, v.position, coalesce(c.dbsnp, '.'), v.ref, v.alt, c.quality, '.', concat_ws(';',
      'MAX_AF=' || c.max_af, 'CLINVAR=' || c.clinvar_weight,
      'SEVERITY=' || round(log(nullif(c.consequence_mask & -c.consequence_mask, 0)) / log(2::float8)),
      'CSQ=' || nullif(concat_ws('|', c.gene, c.transcript, c.hgvsc, c.hgvsp), '')
    ), 'GT:DP', c.genotype || ':' || c.depth
    from calls c join variants v on v.id = c.variant_id
    where c.part_of = 0 and c.call_set_id = (select call_set_id from samples where id = ${sampleId})
  ) to stdout`));
  await pipeline(records, bcftools.stdin).finally(() => client.end());
  if ((await closed)[0] !== 0) throw new Error("bcftools could not write the calls.");
}

import assert from "node:assert/strict";
import { gunzipSync } from "node:zlib";
import { tempDir } from "../../tests/support/temp_dir.ts";
import { onStrand } from "./dna.ts";
import type { CarriedVariant } from "./haplotype.ts";
import { memoryGenome } from "./memory_genome.ts";
import { Random } from "./random.ts";
import { type ReadOptions, simulateReads } from "./simulate_reads.ts";

interface Read {
  name: string;
  bases: string;
  qualities: string;
}

const CONTIG = new Random("contig").bases(20_000);
const genome = memoryGenome(new Map([["c", CONTIG]]));
const TARGET = { contig: "c", start: 5000, end: 5200 };

async function simulate(options: Partial<ReadOptions>): Promise<Read[][]> {
  using dir = tempDir();
  const [r1, r2] = [`${dir.path}/1.gz`, `${dir.path}/2.gz`];
  const defaults = { genome, targets: [TARGET], depth: 1000, offTargetRate: 0, duplicateRate: 0, noise: 0 };
  const { pairs } = await simulateReads({ ...defaults, r1, r2, random: new Random(1), ...options });
  return [r1, r2].map((path) => {
    const records = gunzipSync(Deno.readFileSync(path)).toString().matchAll(/^@(.+)\n(.+)\n\+\n(.+)\n/gm);
    const reads = [...records].map(([, name, bases, qualities]) => ({ name, bases, qualities }));
    assert.equal(reads.length, pairs);
    return reads;
  });
}

function pairsHolding([r1, r2]: Read[][], bases: string): number {
  const strands = [bases, onStrand(bases, -1)];
  return r1.filter((read, i) => strands.some((each) => `${read.bases} ${r2[i].bases}`.includes(each))).length;
}

function change(
  position: number,
  refLength: number,
  tail: string,
  genotype: CarriedVariant["genotype"],
): CarriedVariant {
  const ref = CONTIG.slice(position - 1, position - 1 + refLength);
  return { allele: { contig: "c", position, ref, alt: ref[0] + tail }, genotype };
}

Deno.test("mates share a unique Illumina name across gzip members", async () => {
  const [r1, r2] = await simulate({ depth: 8000 });
  assert.match(r1[0].name, /^\w+:1:\w+:1:1101:\d+:\d+ 1:N:0:[ACGT]{8}\+[ACGT]{8}$/);
  assert.deepEqual(r2.map(({ name }) => name), r1.map(({ name }) => name.replace(" 1:", " 2:")));
  assert.equal(new Set(r1.map(({ name }) => name)).size, r1.length);
  assert.ok(
    r1.length > 8192 && r1.every((read) => read.bases.length === 150 && read.qualities.length === 150),
  );
});

Deno.test("depth follows each target's efficiency, also at the ends of a contig", async () => {
  const targets = [
    TARGET,
    { contig: "c", start: 9000, end: 9200, efficiency: 0.5 },
    { contig: "c", start: 12_000, end: 12_200, efficiency: 0 },
    { contig: "c", start: 0, end: 100 },
    { contig: "c", start: 19_900, end: 20_000 },
  ];
  const reads = await simulate({ targets });
  const depths = targets.map(({ start }) => pairsHolding(reads, CONTIG.slice(start + 40, start + 52)));
  assert.ok(Math.abs(depths[0] - 1000) < 120 && Math.abs(depths[1] - 500) < 70, String(depths));
  assert.ok(depths[2] === 0 && depths[3] > 500 && depths[4] > 500, String(depths));
});

Deno.test("reads carry each variant on its own haplotype", async () => {
  const variants = [change(5080, 6, "", "0|1"), change(5100, 1, "GATTACA", "1|0"), change(5150, 3, "", "1")];
  const reads = await simulate({ variants });
  const around = (...parts: (string | [number, number])[]): number =>
    pairsHolding(
      reads,
      parts.map((part) => typeof part === "string" ? part : CONTIG.slice(...part)).join(""),
    );
  const [first, second] = [around([5070, 5100], "GATTACA", [5100, 5110]), around([5070, 5080], [5085, 5110])];
  assert.ok(first > 350 && second > 350 && Math.abs(first - second) < 120, `${first} and ${second}`);
  assert.equal(around([5070, 5110]), 0);
  assert.equal(around([5140, 5162]), 0);
});

Deno.test("errors are as frequent as their qualities say", async () => {
  const poly = memoryGenome(new Map([["c", "A".repeat(20_000)]]));
  const [reads] = await simulate({ genome: poly, depth: 8000, fragmentLength: 1000, noise: 2 });
  const tally = new Map<number, { bases: number; errors: number }>();
  for (const { bases, qualities } of reads.filter((read) => !read.bases.includes("GATCGG"))) {
    const truth = bases.split("A").length > 75 ? "A" : "T";
    for (let i = 0; i < bases.length; i++) {
      const quality = qualities.charCodeAt(i) - 33;
      if (!tally.has(quality)) tally.set(quality, { bases: 0, errors: 0 });
      tally.get(quality)!.bases++;
      if (bases[i] !== truth) tally.get(quality)!.errors++;
    }
  }
  assert.equal(tally.size, 5);
  for (const [quality, { bases, errors }] of tally) {
    assert.ok(
      Math.abs(-10 * Math.log10(errors / bases) - quality) < 0.7,
      `Q${quality}: ${errors} of ${bases}`,
    );
  }
});

Deno.test("short fragments read into the adapter, and some pairs are copies or off target", async () => {
  const [r1, r2] = await simulate({
    targets: [{ ...TARGET, end: 9000 }],
    depth: 200,
    duplicateRate: 0.2,
    offTargetRate: 0.2,
  });
  const share = (count: number): number => count / r1.length;
  const adapters = share(r1.filter(({ bases }) => bases.includes("AGATCGGAAGAGC")).length);
  assert.ok(adapters > 0.005 && adapters < 0.05, String(adapters));
  const copies = 1 -
    share(new Set(r1.map(({ bases }, i) => bases.slice(0, 15) + r2[i].bases.slice(0, 15))).size);
  assert.ok(Math.abs(copies - 0.2) < 0.03, String(copies));
  assert.ok(pairsHolding([r1, r2], CONTIG.slice(15_000, 15_020)) > 0);
});

Deno.test("variants and targets that do not fit the genome are refused", async () => {
  const wrong: CarriedVariant = { allele: { contig: "c", position: 9, ref: "N", alt: "A" }, genotype: "1|1" };
  await assert.rejects(simulate({ variants: [wrong] }), /c:9:N:A: the genome has [ACGT] there/);
  await assert.rejects(
    simulate({ variants: [change(50, 6, "", "0|1"), change(53, 1, "T", "1|1")] }),
    /overlap/,
  );
  await assert.rejects(simulate({ targets: [{ ...TARGET, contig: "d" }] }), /d:5000-5200 is not a stretch/);
});

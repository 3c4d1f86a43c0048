import type { ToolRunner } from "../pipeline/tool_runner.ts";
import { AMPLICONS } from "./layout.ts";
import { tableRows, vsearch } from "./vsearch.ts";

/** A variant needs this many exact reads. The share keeps a deep sample's recurring errors out. */
const MIN_EXACT = { reads: 4, share: 0.00005 };

export interface SequenceVariant {
  bases: string;
  reads: number;
}

export interface Denoised {
  variants: SequenceVariant[];
  losses: { noise: number; chimeric: number };
}

/** Finds the true sequences among `count` amplicons, and counts each read towards the nearest. */
export async function denoise(runner: ToolRunner, count: number, threads: number): Promise<Denoised> {
  const minSize = Math.max(MIN_EXACT.reads, Math.ceil(MIN_EXACT.share * count));
  const sized = "--sizein --sizeout --fasta_width 0";
  await runner.save(
    "Denoising",
    "uniques.fa",
    vsearch(`--derep_fulllength ${AMPLICONS} --output - --sizeout --relabel_sha1`),
  );
  await runner.save(
    "Denoising",
    "denoised.fa",
    vsearch(
      `--cluster_unoise uniques.fa --centroids - --minsize ${minSize} ${sized} --threads ${threads}`,
    ),
  );
  if ((await Deno.stat(`${runner.folder}/denoised.fa`)).size === 0) {
    return { variants: [], losses: { noise: count, chimeric: 0 } };
  }
  const fasta = await runner.run(
    "Finding chimeras",
    vsearch(`--uchime3_denovo denoised.fa --nonchimeras - ${sized}`),
  );
  const variants = new Map(
    [...fasta.matchAll(/^>(\w+).*\n(.+)/gm)].map((
      [, id, bases],
    ) => [id, { bases: bases.toUpperCase(), reads: 0 }]),
  );

  // Chimeras stay among the targets, or their reads would count towards a parent.
  const search = vsearch(
    "--usearch_global uniques.fa --db denoised.fa --id 0.97 --query_cov 0.8 --qmask none --dbmask none",
    `--maxaccepts 8 --maxhits 1 --userout - --userfields query+target --threads ${threads}`,
  );
  const losses = { noise: count, chimeric: 0 };
  for await (const [query, target] of tableRows(runner, "Counting reads", search)) {
    const reads = Number(/;size=(\d+)/.exec(query)![1]);
    const variant = variants.get(target.split(";")[0]);
    losses.noise -= reads;
    if (variant) variant.reads += reads;
    else losses.chimeric += reads;
  }
  return { variants: [...variants.values()].filter(({ reads }) => reads > 0), losses };
}

import type { AnalysisMetrics } from "../../../contract/metrics.ts";
import type { Assay } from "../../../contract/workflows.ts";
import { Genome } from "../../genome/genome.ts";
import type { Reference } from "../../reference/open_reference.ts";
import { VCF } from "../layout.ts";
import type { Target } from "../targets.ts";
import type { ToolRunner } from "../tool_runner.ts";
import type { Call } from "./call.ts";
import { callPart } from "./call_part.ts";
import { FILTERS, filtersOf } from "./filters.ts";
import { planParts } from "./plan_parts.ts";
import { vcfHeader, vcfLine } from "./vcf_text.ts";

export const UNSORTED = "calls.vcf";

export interface CallOptions {
  sample: string;
  reference: Reference;
  /** Sorted, and without overlaps. */
  regions: Target[];
  assay: Assay;
  threads: number;
}

/** Writes the sorted and indexed VCF: one line for each normalised allele that touches the regions. */
export async function callVariants(
  runner: ToolRunner,
  { sample, reference, regions, assay, threads }: CallOptions,
): Promise<AnalysisMetrics["calls"]> {
  using genome = Genome.open(reference.fastaPath);
  const path = `${runner.folder}/${UNSORTED}`;
  await Deno.writeTextFile(path, vcfHeader(sample, reference.manifest, FILTERS));
  const counts = { total: 0, passed: 0 };
  let recent = new Set<string>();

  function write(calls: Call[]): void {
    const seen = new Set<string>();
    let text = "";
    for (const call of calls) {
      const key = `${call.candidate.allele.contig}:${call.candidate.key}`;
      const doubled = recent.has(key) || seen.has(key);
      seen.add(key);
      if (doubled) continue;
      const filters = filtersOf(call, assay);
      counts.total++;
      if (filters.length === 0) counts.passed++;
      text += vcfLine(call, filters);
    }
    recent = seen;
    Deno.writeTextFileSync(path, text, { append: true });
  }

  // Parts end in any order but are written in their own, so the same copy of a doubled call always wins.
  const queue = planParts(regions).entries();
  const finished = new Map<number, Call[]>();
  let written = 0;
  async function work(): Promise<void> {
    for (const [index, part] of queue) {
      finished.set(index, await callPart(runner, { part, name: `part_${index + 1}`, assay, genome }));
      for (; finished.has(written); finished.delete(written++)) write(finished.get(written)!);
    }
  }
  await runner.together(Array.from({ length: threads }, work));
  await finishVcf(runner);
  return counts;
}

export async function finishVcf(runner: ToolRunner): Promise<void> {
  await runner.run("Sorting the calls", ["bcftools", "sort", "-T", "sort_calls", "-Oz", "-o", VCF, UNSORTED]);
  await runner.run("Indexing the calls", ["bcftools", "index", "--tbi", VCF]);
}

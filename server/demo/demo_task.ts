import { join } from "node:path";
import type { NewWorkflow } from "../../contract/api/workflows.ts";
import type { WorkflowFile } from "../../contract/workflow_rules.ts";
import { ANALYSIS_TYPE } from "../../contract/workflows.ts";
import type { InputFile } from "../../genomics/formats/input_file.ts";
import { buildReference } from "../../genomics/reference/build_reference.ts";
import { simulateDemoReference } from "../../genomics/simulate/demo_reference.ts";
import { demoSamples, writeSampleReads } from "../../genomics/simulate/demo_run.ts";
import { demoTrio, writeTrio } from "../../genomics/simulate/family/demo_trio.ts";
import {
  DEMO_STOOLS,
  writeDemoTaxonomy,
  writeStoolReads,
} from "../../genomics/simulate/microbiome/demo_microbiome.ts";
import { demoTumours, writeTumourReads } from "../../genomics/simulate/repeats/demo_tumours.ts";
import { simulateDemoAmplicons } from "../../genomics/simulate/tumour/demo_amplicons.ts";
import type { TaskContext } from "../jobs/tasks.ts";
import type { DemoCase } from "./demo_patients.ts";
import type { TrioCase } from "./demo_trio.ts";

const SEED = 1;

/** A project with a workflow of its own. The reads that follow it are its samples'. */
export interface DemoRun {
  project: string;
  description: string;
  workflow: Pick<NewWorkflow, "workflowName" | "analysisType" | "polyT" | "app" | "thresholds">;
  files: Partial<Record<WorkflowFile, InputFile>>;
}

export interface DemoReads {
  reads: InputFile[];
  demoCase?: DemoCase;
}

/** Makes the demo's input files. Each is announced when it is ready, so that the first sample need not wait for the last. */
export default async function demoTask(
  { referenceDir, out }: { referenceDir: string; out: string },
  { emit }: TaskContext<DemoRun | DemoReads | TrioCase>,
): Promise<void> {
  const sources = join(out, "sources");
  const reference = await simulateDemoReference({ out: sources, seed: SEED });
  const taxonomy = await writeDemoTaxonomy(sources, SEED);
  await buildReference({ out: referenceDir, ...reference.sources, taxonomy });

  await emit({
    project: "Demo run",
    description: "Six simulated samples on a made-up genome",
    workflow: {
      workflowName: "Demo panel",
      analysisType: ANALYSIS_TYPE.germline,
      polyT: reference.polyT.place,
    },
    files: { targets: reference.polyT.targets },
  });
  for (const sample of demoSamples(reference, SEED)) {
    const { name, number, sex, indication, hpo, icd } = sample;
    const reads = await writeSampleReads(reference, sample, out);
    await emit({ reads, demoCase: { name, number, sex, indication, hpo, icd } });
  }

  const trio = demoTrio(reference, SEED);
  const trioFiles = await writeTrio(reference, trio, join(out, "trio"));
  await emit({
    project: "Demo trio",
    description: "A simulated boy and his parents",
    workflow: { workflowName: "Demo family panel", analysisType: ANALYSIS_TYPE.germline, app: "comgens" },
    files: { targets: trioFiles.targets },
  });
  for (const reads of trioFiles.reads) await emit({ reads });
  const [son, father, mother] = trio.members.map(({ individual }) => individual);
  await emit({ trio: { son, father, mother }, indication: trio.indication, hpo: trio.hpo });

  await emit({
    project: "Demo tumours",
    description: "Two simulated tumours, one with unstable microsatellites, and their normal",
    workflow: {
      workflowName: "Demo tumour panel",
      analysisType: ANALYSIS_TYPE.somatic,
      thresholds: { minMeanDepth: 100 },
    },
    files: { targets: reference.tumourTargets },
  });
  for (const sample of demoTumours(reference, SEED)) {
    await emit({ reads: await writeTumourReads(reference, sample, out) });
  }

  const { tumours, targets, primers, hotspots } = await simulateDemoAmplicons(reference, {
    out: join(out, "amplicons"),
    seed: SEED,
  });
  await emit({
    project: "Demo amplicons",
    description: "Two simulated tumours on a hotspot panel, with variants down to 1%",
    workflow: { workflowName: "Demo Fastgen panel", analysisType: ANALYSIS_TYPE.somatic },
    files: { targets, primers, hotspots },
  });
  for (const { files } of tumours) await emit({ reads: files });

  await emit({
    project: "Demo microbiome",
    description: "Simulated 16S reads of made-up stool samples",
    workflow: { workflowName: "Demo 16S", analysisType: ANALYSIS_TYPE.microbiome },
    files: {},
  });
  for (const stool of DEMO_STOOLS) await emit({ reads: await writeStoolReads(stool, out, SEED) });
}

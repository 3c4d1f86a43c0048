import { join } from "node:path";
import type { Selectable } from "kysely";
import { STATUS } from "../../contract/statuses.ts";
import { ANALYSIS_TYPE } from "../../contract/workflows.ts";
import { type InputFile, inputFile } from "../../genomics/formats/input_file.ts";
import { VCF } from "../../genomics/pipeline/layout.ts";
import { qualityWarnings } from "../../genomics/quality/quality_warnings.ts";
import type { Tables } from "../db/tables.ts";
import { onceDatabaseAnswers, outlastOutage } from "../jobs/outages.ts";
import { sampleInputs } from "../samples/sample_inputs.ts";
import type { Services } from "../services.ts";
import { type Attempt, reportStep } from "./attempt.ts";
import { completeMicrobiome } from "./end_analysis.ts";
import { runVariants } from "./run_variants.ts";
import type { Resources, Workplace } from "./workplace.ts";

type Work = NonNullable<Awaited<ReturnType<typeof sampleInputs>>> & {
  name: string;
  workflow: Selectable<Tables["workflows"]>;
  resources: Resources;
};

export async function readWork({ db, settings }: Services, sampleId: number): Promise<Work> {
  const { sampleName, ...workflow } = await db.selectFrom("samples as s")
    .innerJoin("projects as p", "p.id", "s.projectId").innerJoin("workflows as w", "w.id", "p.workflowId")
    .selectAll("w").select("s.name as sampleName").where("s.id", "=", sampleId).executeTakeFirstOrThrow();
  const { cores, memoryGb } = workflow;
  const timeLimitMinutes = workflow.timeLimitMinutes ?? settings.jobs.timeLimitMinutes;
  const inputs = (await sampleInputs(db, sampleId))!;
  return { ...inputs, name: sampleName, workflow, resources: { cores, memoryGb, timeLimitMinutes } };
}

/** Runs the pipeline, unless a VCF was uploaded. Returns the step that takes in the results and ends the analysis. */
export async function runWork(
  services: Services,
  attempt: Attempt,
  work: Work,
  place: Workplace,
  signal: AbortSignal,
): Promise<(signal: AbortSignal) => Promise<void>> {
  const { name, workflow, vcf } = work;
  const { out, threads } = place;
  const reference = await services.references.open(workflow.reference);
  const type = workflow.analysisType === ANALYSIS_TYPE.somatic ? "somatic" : "germline";
  const isMicrobiome = workflow.analysisType === ANALYSIS_TYPE.microbiome;
  const common = { reference, type, folder: out } as const;
  if (vcf && !isMicrobiome) {
    const uploaded = { vcf: await place.file(vcf), sampleColumn: vcf.vcfColumn ?? undefined, warnings: [] };
    return (signal) => runVariants(services, attempt, { ...common, ...uploaded }, signal);
  }

  const lanes = [];
  for (const { lane, r1, r2 } of work.lanes) {
    lanes.push({ lane, r1: await place.file(r1!), r2: r2 && await place.file(r2) });
  }
  const reads = { name, lanes, reference, threads, out };
  const reportEnd = (): Promise<void> =>
    onceDatabaseAnswers(signal, () => reportStep(services.db, attempt, STATUS.annotating));
  if (isMicrobiome) {
    const result = await place.run("microbiome", reads, signal);
    await reportEnd();
    return (signal) => outlastOutage(signal, () => completeMicrobiome(services, attempt, result, out));
  }

  const workflowFile = async (kind: "targets" | "primers" | "hotspots"): Promise<InputFile | undefined> => {
    const key = workflow[`${kind}Key`];
    return key ? await place.file({ key, name: workflow[`${kind}Name`]! }) : undefined;
  };
  const metrics = await place.run("pipeline", {
    ...reads,
    type,
    assay: workflow.assay,
    padding: workflow.padding,
    minDepth: workflow.minDepth,
    minVaf: workflow.minVaf ?? undefined,
    polyT: workflow.polyT ?? undefined,
    targets: await workflowFile("targets"),
    primers: await workflowFile("primers"),
    hotspots: await workflowFile("hotspots"),
  }, signal);
  await reportEnd();
  const warnings = [...qualityWarnings(metrics, workflow.thresholds), ...metrics.warnings];
  const made = { vcf: inputFile(join(out, VCF)), metrics, warnings };
  return (signal) =>
    outlastOutage(signal, () => runVariants(services, attempt, { ...common, ...made }, signal));
}

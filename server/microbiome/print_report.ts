import { join } from "node:path";
import type { MicrobiomeResult } from "../../contract/api/microbiome.ts";
import type { SampleDetails } from "../../contract/api/sample_details.ts";
import { NO_PRINTING, type ReportType } from "../../contract/microbiome.ts";
import type { Actor } from "../accounts/actor.ts";
import { recordEvent } from "../audit/record_event.ts";
import { Refused } from "../errors.ts";
import { runTask } from "../jobs/run_task.ts";
import { findProject } from "../projects/find_project.ts";
import { readSampleDetails } from "../sample_details/read_sample_details.ts";
import { findSample } from "../samples/find_sample.ts";
import { resultIds } from "../samples/result_ids.ts";
import type { Services } from "../services.ts";
import { inSnapshot } from "../sign_out/sign_out_state.ts";
import { type Printing, readPrinting } from "../statistics/read_printing.ts";
import { downloadResponse } from "../web/download.ts";
import { microbiomeAccess } from "./access.ts";
import { readResult } from "./read_results.ts";

export interface MicrobiomeReport extends Printing {
  type: ReportType;
  details: SampleDetails;
  result: MicrobiomeResult;
  analysedAt: string;
  synthetic: boolean;
}

/** A sample's report, made now from the result that passed QC. */
export async function printReport(
  { db, store, settings }: Services,
  actor: Actor,
  sampleId: number,
  type: ReportType,
): Promise<Response> {
  const { report, ids } = await inSnapshot(db, async (trx) => {
    const sample = await findSample(trx, actor, sampleId, "printMicrobiome");
    if (!(await microbiomeAccess(trx, settings.site, actor)).mayPrint) {
      throw new Refused("forbidden", NO_PRINTING);
    }
    const result = await readResult(trx, actor, sampleId);
    const report: MicrobiomeReport = {
      ...await readPrinting(trx, actor, settings.locale),
      type,
      result,
      details: await readSampleDetails(trx, actor, sampleId),
      analysedAt: sample.finishedAt!,
      synthetic: result.reference.synthetic || (await findProject(trx, actor, sample.projectId)).synthetic,
    };
    return { report, ids: await resultIds(trx, sample) };
  });
  await using scratch = await store.scratch();
  const out = join(scratch.path, "report.pdf");
  await runTask("microbiome_report", { report, out });
  await recordEvent(db, actor, "microbiome.print_report", ids);
  return downloadResponse({
    body: await Deno.readFile(out),
    contentType: "application/pdf",
    filename: `microbiome_${report.details.sampleName}_${type}.pdf`,
  });
}

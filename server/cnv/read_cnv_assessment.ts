import type { CnvAssessment } from "../../contract/cnv.ts";
import { CNV_STATUS, MIN_CNV_SAMPLES } from "../../contract/cnv_words.ts";
import { STATUS } from "../../contract/statuses.ts";
import { notAssessed } from "../../genomics/cnv/not_assessed.ts";
import { warningsGivenRecords } from "../../genomics/cnv/sex_warnings.ts";
import type { Db } from "../db/database.ts";
import { readRecordedSexes } from "../identity/recorded_sexes.ts";
import { type CnvState, readCnvState } from "./cnv_state.ts";

/** Reads the database only, so that a sign-out can freeze it. The caller has checked whose sample it is. */
export async function readCnvAssessment(db: Db, sampleId: number): Promise<CnvAssessment> {
  const assessment = await readLatest(db, sampleId);
  if (!assessment.inferredSex) return assessment;
  return { ...assessment, warnings: warningsGivenRecords(assessment, await readRecordedSexes(db, sampleId)) };
}

async function readLatest(db: Db, sampleId: number): Promise<CnvAssessment> {
  const { projectId, status, assessment, inputs } = await db.selectFrom("samples as s")
    .leftJoin("cnvResults as r", "r.sampleId", "s.id").select([
      "s.projectId",
      "s.status",
      "r.assessment",
      "r.inputs",
    ])
    .where("s.id", "=", sampleId).executeTakeFirstOrThrow();
  if (assessment && inputs === null) return { ...assessment, pending: false };
  const state = await readCnvState(db, projectId);
  if (!state) {
    return {
      ...notAssessed("Copy number is called on capture and amplicon workflows with targets only."),
      pending: false,
    };
  }
  if (status === STATUS.signedOut) {
    return {
      ...assessment ?? notAssessed("The sample was signed out before a CNV analysis had run."),
      pending: false,
    };
  }
  const pending = state.status === CNV_STATUS.running ||
    state.status === CNV_STATUS.waiting && (state.isDue || state.isAnalysing);
  if (!assessment) return { ...notAssessed(whyNotRun(state)), pending };
  if (inputs === state.inputs) return { ...assessment, pending };
  const outdated = `This result is from before the project's samples changed. ${whyNotRun(state)}`;
  return { ...assessment, warnings: [outdated, ...assessment.warnings], pending };
}

function whyNotRun({ status, uploaded, counted, isAnalysing, problem }: CnvState): string {
  const rule = `CNV analysis needs at least ${MIN_CNV_SAMPLES} samples`;
  if (status === CNV_STATUS.tooFewSamples) return `${rule} with reads, and the project has ${uploaded}.`;
  if (status === CNV_STATUS.failed) return `The project's CNV analysis failed. ${problem}`;
  if (status === CNV_STATUS.running) return "The project's CNV analysis is in progress.";
  if (isAnalysing) return "The CNV analysis starts once the project's other analyses have ended.";
  if (counted < MIN_CNV_SAMPLES) return `${rule} analysed, and the project has ${counted} so far.`;
  return "The project's CNV analysis is waiting to start.";
}

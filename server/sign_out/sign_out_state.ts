import { createHash } from "node:crypto";
import type { Selection, SignOutPreview } from "../../contract/api/sign_out.ts";
import type { Actor } from "../accounts/actor.ts";
import { readBiomarkers } from "../biomarkers/read_biomarkers.ts";
import { isOutdated, workflowSamples } from "../biomarkers/workflow_samples.ts";
import { readCnvAssessment } from "../cnv/read_cnv_assessment.ts";
import type { Db } from "../db/database.ts";
import { Refused } from "../errors.ts";
import { readFamily } from "../families/read_family.ts";
import { unansweredRules, withAnswerableRules } from "../families/unanswered_rules.ts";
import { findProject } from "../projects/find_project.ts";
import { applyFilter } from "../filters/apply_filter.ts";
import type { ReportDraft } from "../reports/report_content.ts";
import { readSampleDetails } from "../sample_details/read_sample_details.ts";
import { readWorkspaceSettings } from "../workspace_settings/workspace_settings.ts";
import { listSignOuts } from "./history.ts";
import { readAnalysis } from "./read_analysis.ts";
import { readDropped } from "./read_dropped.ts";
import { readFindings } from "./read_findings.ts";
import { type OtherFindings, readOtherFindings } from "./read_other_findings.ts";
import { readScope } from "./read_scope.ts";
import { readUnreported } from "./read_unreported.ts";

/** Everything that a sign-out is checked against, or prints. */
export interface SignOutState extends Omit<OtherFindings, "cnvs"> {
  draft: ReportDraft;
  /** The stored list of under-covered regions. What a key holds never changes. */
  gapsKey?: string;
  requireTwoReviewers: boolean;
  /** The variants whose classes A and B were set by two different people. */
  twiceReviewed: number[];
  leftOut: SignOutPreview["leftOut"];
  unreported: SignOutPreview["unreported"];
  /** The findings of the report that this one replaces, which this one lacks. */
  dropped: string[];
  /** Says where the family, the pair or the MSI score is not as the signer may think. */
  comparisonWarnings: string[];
  /** A hash of the rest. */
  fingerprint: string;
}

const OUTDATED_MSI =
  "The MSI result is out of date: its normal or baseline has changed. Score it again first.";

/** Runs reads that all see the database as it was at one moment. */
export function inSnapshot<T>(db: Db, read: (trx: Db) => Promise<T>): Promise<T> {
  return db.transaction().setIsolationLevel("repeatable read").execute(read);
}

/** For a sample that has results. */
export async function readSignOutState(trx: Db, actor: Actor, selection: Selection): Promise<SignOutState> {
  const { sampleId, variantIds = [], cnvIds = [] } = selection;
  const {
    projectId,
    status: _status,
    version: _version,
    patientId: _patientId,
    statim: _statim,
    readyForReport: _ready,
    description: _description,
    examNote: _note,
    ...details
  } = await readSampleDetails(trx, actor, sampleId);
  if (selection.projectId !== undefined && selection.projectId !== projectId) {
    await findProject(trx, actor, selection.projectId);
    throw new Refused("invalid", `Sample ${details.sampleName} is not in project ${selection.projectId}.`);
  }
  const { labName, labAddress, logo, requireTwoReviewers } = await readWorkspaceSettings(trx, actor);
  const { workspace, annotationVersion, gapsKey, ...run } = await readAnalysis(trx, sampleId);
  const family = await readFamily(trx, sampleId);
  const samples = [{ sampleName: details.sampleName, family }];
  const chosen = selection.filter && await applyFilter(trx, actor, selection.filter);
  const { filter, examined } = await readScope(
    trx,
    projectId,
    run.analysis.reference.version,
    chosen && withAnswerableRules(chosen, samples),
  );
  const { variants, twiceReviewed, leftOut } = await readFindings(
    trx,
    actor,
    { ...details, annotationVersion, assembly: run.analysis.reference.assembly },
    variantIds,
    filter?.genes ?? [],
  );
  const unreported = await readUnreported(trx, actor, sampleId, variantIds);
  const { cnvs, ...others } = await readOtherFindings(trx, actor, details, cnvIds);
  const [earlier] = await listSignOuts(trx, actor, sampleId);

  const draft: ReportDraft = {
    ...run,
    number: (earlier?.reportNumber ?? 0) + 1,
    replaces: earlier
      ? { signedAt: earlier.made, signedBy: earlier.userName, reason: earlier.resetReason }
      : null,
    laboratory: { name: labName ?? workspace, address: labAddress, logo },
    details,
    variants,
    cnvs,
    copyNumber: await readCnvAssessment(trx, sampleId),
    polyT: others.polyT?.readyForReport ? others.polyT : null,
    biomarkers: await readBiomarkers(trx, sampleId),
    comparedWith: family?.resultId ? family.members.slice(1).map(({ relation }) => relation) : [],
    comparisonNotes: family?.notes ?? [],
    filter,
    examined,
  };
  const measured = draft.biomarkers ? await workflowSamples(trx, sampleId) : [];
  const comparisonWarnings = [
    ...family?.reason
      ? [`The report says nothing of the ${family.kind}'s other samples. ${family.reason}`]
      : [],
    ...unansweredRules(samples, chosen?.filter.familyRules ?? []),
    ...measured.some((one) => one.sampleId === sampleId && isOutdated(one, measured)) ? [OUTDATED_MSI] : [],
  ];
  const state = {
    draft,
    gapsKey,
    requireTwoReviewers,
    twiceReviewed,
    leftOut,
    unreported,
    dropped: earlier ? await readDropped(trx, earlier.signOutId, draft) : [],
    comparisonWarnings,
    ...others,
  };
  return { ...state, fingerprint: createHash("sha256").update(JSON.stringify(state)).digest("hex") };
}

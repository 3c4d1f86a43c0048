import { needsRole, ROLE, type RoleLevel } from "./roles.ts";
import { RUNNING_STEPS, type SampleStatus, STATUS } from "./statuses.ts";
import { ANALYSIS_TYPE } from "./workflows.ts";

interface Rule {
  role: RoleLevel;
  from: readonly SampleStatus[];
  /** Why the action is refused from any other status. */
  otherwise: string;
  /** A more exact reason for some statuses. */
  reasons?: Partial<Record<SampleStatus, string>>;
  /** It is refused for a sample that has ever been signed out, whatever its status now. */
  sparesSigned?: boolean;
  /** It needs results of this kind. */
  needs?: keyof typeof OTHER_KIND;
}

const BEFORE_ANALYSIS = [STATUS.missingData, STATUS.new, STATUS.uploaded, STATUS.wrong];
const FINISHED = [STATUS.finished, STATUS.finishedWithWarnings];
const PASSED = [STATUS.passed, STATUS.microbiomePassed];
const ANALYSED = [...FINISHED, ...PASSED, STATUS.signedOut];
const NOT_ANALYSED = "The analysis of this sample has not finished.";
const QC_FIRST = "Pass the sample's QC first.";
const SIGNED_OUT = "Variants were already signed out. Please first reset sign out to change.";
const MISSING_FASTQ = "Missing FASTQ file(s), the process is stopped.";
const KEPT = "What has been signed out is kept for good, even after a reset.";
const HAS_RESULTS = "There are results, which only an owner can remove, by confirming that they go too.";
const RUNNING = "An analysis is running. Cancel it, or wait until it has ended.";
const QC_PASSED = Object.fromEntries(
  [...PASSED, STATUS.signedOut].map((status) => [status, "QC has already been passed."]),
);
const NO_RESULTS = { [STATUS.wrong]: "This sample is stopped, and has no results." };
const OTHER_KIND = {
  variants:
    "This is a microbiome sample, which has no variants or alignments. Open it to see its composition.",
  microbiome: "This is not a microbiome sample.",
};

/** Who may do what to a sample, and from which status. The screens and the server both go by this table. */
export const SAMPLE_RULES = {
  changeInputs: {
    role: ROLE.analyst,
    from: BEFORE_ANALYSIS,
    otherwise: "The input files of a sample cannot change once its analysis has started.",
    sparesSigned: true,
  },
  manageFiles: {
    role: ROLE.analyst,
    from: Object.values(STATUS),
    otherwise: "The sample's status is unknown.",
  },
  remove: {
    role: ROLE.analyst,
    from: BEFORE_ANALYSIS,
    otherwise: RUNNING,
    reasons: Object.fromEntries(ANALYSED.map((status) => [status, HAS_RESULTS])),
    sparesSigned: true,
  },
  removeWithResults: {
    role: ROLE.owner,
    from: [...BEFORE_ANALYSIS, ...FINISHED, ...PASSED],
    otherwise: RUNNING,
    reasons: { [STATUS.signedOut]: KEPT },
    sparesSigned: true,
  },
  reanalyse: {
    role: ROLE.owner,
    from: [...FINISHED, ...PASSED],
    otherwise: NOT_ANALYSED,
    reasons: { [STATUS.signedOut]: SIGNED_OUT },
  },
  run: {
    role: ROLE.analyst,
    from: [STATUS.uploaded, STATUS.wrong],
    otherwise: "The analysis of this sample has already been started.",
    reasons: { [STATUS.missingData]: MISSING_FASTQ, [STATUS.new]: MISSING_FASTQ },
  },
  cancel: {
    role: ROLE.analyst,
    from: [...RUNNING_STEPS.keys()] as SampleStatus[],
    otherwise: "No analysis of this sample is under way.",
  },
  readResults: {
    role: ROLE.viewer,
    from: ANALYSED,
    otherwise: NOT_ANALYSED,
    reasons: NO_RESULTS,
    needs: "variants",
  },
  readMicrobiome: {
    role: ROLE.viewer,
    from: [...FINISHED, STATUS.microbiomePassed],
    otherwise: NOT_ANALYSED,
    reasons: NO_RESULTS,
    needs: "microbiome",
  },
  printMicrobiome: {
    role: ROLE.viewer,
    from: [STATUS.microbiomePassed],
    otherwise: `Report can't be created. ${QC_FIRST}`,
    needs: "microbiome",
  },
  passQc: { role: ROLE.analyst, from: FINISHED, otherwise: NOT_ANALYSED, reasons: QC_PASSED },
  rejectQc: {
    role: ROLE.analyst,
    from: [...FINISHED, ...PASSED],
    otherwise: NOT_ANALYSED,
    reasons: { [STATUS.signedOut]: KEPT },
    sparesSigned: true,
  },
  classify: {
    role: ROLE.analyst,
    from: [STATUS.passed, STATUS.signedOut],
    otherwise: QC_FIRST,
    needs: "variants",
  },
  preselect: {
    role: ROLE.analyst,
    from: [STATUS.passed],
    otherwise: QC_FIRST,
    reasons: { [STATUS.signedOut]: SIGNED_OUT },
    needs: "variants",
  },
  signOut: {
    role: ROLE.analyst,
    from: [STATUS.passed],
    otherwise: QC_FIRST,
    reasons: { [STATUS.signedOut]: SIGNED_OUT },
    needs: "variants",
  },
  resetSignOut: { role: ROLE.analyst, from: [STATUS.signedOut], otherwise: "This sample is not signed out." },
  printReport: {
    role: ROLE.viewer,
    from: [STATUS.signedOut],
    otherwise: "Report can't be created. Sign the sample out first.",
    needs: "variants",
  },
} as const satisfies Record<string, Rule>;

export type SampleAction = keyof typeof SAMPLE_RULES;

export interface Refusal {
  cause: "role" | "status";
  message: string;
}

/** Why this action is never possible for a sample of this analysis type, or nothing if it can be. */
export function kindRefusal(action: SampleAction, analysisType: number): Refusal | undefined {
  const { needs }: Rule = SAMPLE_RULES[action];
  const has = analysisType === ANALYSIS_TYPE.microbiome ? "microbiome" : "variants";
  return needs && needs !== has ? { cause: "status", message: OTHER_KIND[needs] } : undefined;
}

/** Why this action is not possible now, or nothing if it is. */
export function refusal(
  action: SampleAction,
  status: number,
  roleLevel: number,
  everSignedOut = false,
): Refusal | undefined {
  const rule: Rule = SAMPLE_RULES[action];
  if (roleLevel < rule.role) return { cause: "role", message: needsRole(rule.role) };
  if (rule.sparesSigned && everSignedOut) return { cause: "status", message: KEPT };
  if (rule.from.includes(status as SampleStatus)) return undefined;
  return { cause: "status", message: rule.reasons?.[status as SampleStatus] ?? rule.otherwise };
}

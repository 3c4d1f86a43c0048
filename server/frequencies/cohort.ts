/** Those among whom carriers are counted: one project, or a workspace's samples of one analysis type. */
export interface Cohort {
  /** `PROJECT_COHORT`, or the analysis type. */
  kind: number;
  /** The project, or the workspace. */
  ownerId: number;
}

export const PROJECT_COHORT = 0;

export function projectCohort(projectId: number): Cohort {
  return { kind: PROJECT_COHORT, ownerId: projectId };
}

export function labCohort(workspaceId: number, analysisType: number): Cohort {
  return { kind: analysisType, ownerId: workspaceId };
}

export function isMember(
  sample: { workspaceId: number; projectId: number; analysisType: number },
  { kind, ownerId }: Cohort,
): boolean {
  return kind === PROJECT_COHORT
    ? sample.projectId === ownerId
    : sample.workspaceId === ownerId && sample.analysisType === kind;
}

/** What an event can be about, with the names under which events hold such ids. A plural name holds a list. */
export const AUDIT_OBJECTS = {
  patient: ["patientId", "parentId"],
  sample: ["sampleId", "sampleIds"],
  project: ["projectId"],
  variant: ["variantId", "variantIds", "leftOutVariantIds"],
  file: ["fileId", "fileIds"],
  analysis: ["analysisId"],
  workflow: ["workflowId"],
  filter: ["filterId"],
  panel: ["panelId"],
  user: ["userId"],
  token: ["tokenId"],
  workspace: ["workspaceId"],
  registration: ["registrationId"],
} as const;
export type AuditObject = keyof typeof AUDIT_OBJECTS;
export const AUDIT_OBJECT_KINDS = Object.keys(AUDIT_OBJECTS) as AuditObject[];

import { analyst, guest, refused, searches, viewer } from "./rule.ts";

const project = ({ projectId }) => ({ projectId });
const sample = ({ sampleId }) => ({ sampleId });

/** The calls that look across a workspace's samples: families, the browsers and annotation updates. */
export const MEMORY_RULES = {
  "GET /families": viewer(project),
  "GET /family_candidates": viewer(project),
  "POST /family": refused(
    /relative|member/,
    analyst(({ sampleId, signedId }) => ({ sampleId, memberIds: [signedId] })),
  ),
  "DELETE /family": refused(/family/, analyst(sample)),

  "POST /phenotype_ranks": viewer(({ sampleId }) => ({ sampleIds: [sampleId] })),
  "GET /phenotype_match": viewer(({ sampleId, variantId }) => ({ sampleId, variantId })),

  "POST /br_exams": searches(guest({}, ({ workflowId }) => ({ workflowId }))),
  "POST /varsall": viewer({}, (_, { gene }) => ({ searchText: gene })),
  "POST /var_carriers": viewer(({ variantId }) => ({ variantId, analysisType: 2 })),

  "GET /annotation_updates": viewer(),
  "GET /alerts": viewer(),
  "POST /alert_acknowledgement": refused(/1/, analyst({ alertId: 1 })),
};

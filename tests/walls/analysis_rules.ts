import { admin, analyst, guest, refused, viewer } from "./rule.ts";

const project = ({ projectId }) => ({ projectId });
const sample = ({ sampleId }) => ({ sampleId });
const sampleWith = (fields) => ({ sampleId }) => ({ sampleId, ...fields });

/** The calls of the analyses beside small variants. The workspaces' samples are germline ones without CNVs. */
export const ANALYSIS_RULES = {
  "POST /examination_cancel": refused(/under way/, analyst(sample)),

  "GET /examination_msi_tmb": refused(/somatic/, viewer(sample)),
  "POST /examination_msi_normal": refused(/somatic/, analyst(sampleWith({ normalId: null }))),
  "POST /examination_msi_baseline": refused(/somatic/, analyst(sampleWith({ inBaseline: true }))),

  "GET /cnv_assessment": viewer(sample),
  "GET /cnv_plot": refused(/no plot/, viewer(sampleWith({ name: "MOCK1" }))),
  "POST /cnv_analysis": refused(/CNV/, analyst(project)),
  "POST /cnv_class": refused(/CNV/, analyst(sampleWith({ cnvId: 1, slot: "A", value: 4 }))),
  "POST /polyt_report": analyst(sampleWith({ readyForReport: false })),

  "GET /microbiome": refused(/microbiome/, viewer(sample)),
  "GET /project_microbiome": refused(/microbiome/, viewer(project)),
  "GET /microbiome_table": refused(/microbiome/, viewer(project)),
  "POST /microbiome_report": refused(/microbiome/i, viewer(sample)),
  "GET /microbiome_access": guest(),
  "GET /admin/microbiome_reports": admin(),
  "PUT /admin/microbiome_reports": admin(({ workspaceId }) => ({ workspaceId, mayPrint: true })),
};

import { EXPORT_FORMATS } from "../../contract/export_columns.ts";
import { analyst, costly, guest, last, owner, refused, viewer } from "./rule.ts";

const workflow = ({ workflowId }) => ({ workflowId });
const project = ({ projectId }) => ({ projectId });
const sample = ({ sampleId }) => ({ sampleId });
const signed = ({ signedId }) => ({ sampleId: signedId });
const reads = ({ readsId }) => ({ sampleId: readsId });
const patient = ({ patientId }) => ({ patientId });
const external = ({ externalExaminationId }) => ({ externalExaminationId });
const variant = ({ variantId }) => ({ variantId });
/** Both workspaces have called and classed this one. */
const sharedVariant = (_, { sharedVariantId }) => ({ variantId: sharedVariantId });
const call = ({ sampleId, variantId }) => ({ sampleId, variantId });
const selection = ({ projectId, sampleId, variantId }) => ({ projectId, sampleId, variantIds: [variantId] });
const savedFilter = ({ filterId }) => ({ filter: filterId });
const panelFilter = ({ panelId }) => ({ filter: { panelIds: [panelId] } });

/** One request with the fields of all the parts. */
const all = (...parts) => (...lab) =>
  Object.assign({}, ...parts.map((part) => typeof part === "function" ? part(...lab) : part));

const grids = [
  all(sample, project),
  ({ sampleId, signedId }) => ({ sampleIds: [sampleId, signedId] }),
  all(sample, savedFilter),
  all(sample, panelFilter),
];
const places = [
  all(project, { collection: "o" }),
  all(project, sample, { collection: "q" }),
  ({ sampleId }) => ({ myid: sampleId, mycol: "q" }),
  external,
  ({ externalExaminationId }) => ({ myId: externalExaminationId, collection: "f_examinations_ext" }),
];
const files = [
  ({ fileId }) => ({ fileId }),
  ({ fileId, projectId }) => ({ fileId, projectId }),
  ({ externalFileId }) => ({ fileId: externalFileId }),
  ({ projectId }, { fileMd5 }) => ({ projectId, collection: "o", myMd5: fileMd5 }),
];
const forms = (name) =>
  [project, sample, ({ externalExaminationId }) => ({ myId: externalExaminationId })].map((place, n) =>
    all(place, { collection: n < 2 ? "o" : undefined, file: new File(["a,b\n"], `${n}${name}`) })
  );
const track = (suffix) => ({ workspaceId, readsId }) => ({ workspaceId, file: `${readsId}.${suffix}` });
const TEXT_TRACKS = ["calls.vcf", "targets.bed", "genes.gff3", "clinvar.bed", "genome.fa", "genome.fa.fai"];
const list = (kind, text) => ({ kind, filename: "list.csv", content: btoa(text), name: null });
const patientList = list("patients", "Surname,Name\nImported,Test\n");
const detailList = list("details", "SampleID,Description\nabsent,x\n");
const genes = (_, { gene }) => ({ genes: [gene], keepUnknown: true });

/** The calls about a workspace's data. A guest gets lists of projects and samples; every change needs an analyst. */
export const LAB_RULES = {
  "GET /": guest(),
  "GET /dashboard": guest(),
  "GET /workflows": guest(),
  "GET /projects": guest({}, project),
  "POST /examinations": guest(project),

  "GET /references": viewer(),
  "GET /workflow_data": viewer(workflow),
  "POST /workflows": costly(owner({ reference: "demo" })),
  "PUT /workflows": owner(workflow),
  "GET /workspace_settings": owner(),
  "PUT /workspace_settings": costly(owner({ requireTwoReviewers: false })),

  "POST /projects": analyst(({ workflowId }) => ({ newWorkflowId: workflowId, newTechnologyId: 1 })),
  "PUT /projects": analyst(project),
  "GET /project_contents": analyst(project),
  "GET /project_reanalysis": owner(project),
  "GET /project_statistics": viewer(project),
  "POST /make_global_report": costly(viewer(project)),
  "POST /make_report": costly(viewer(signed)),

  "GET /examination": viewer(sample),
  "PUT /examination": analyst(all(sample, patient, { sampleName: null })),
  "PATCH /examination": analyst(sample),
  "GET /examination_records": viewer(signed),
  "GET /examination_contents": analyst(sample),
  "GET /examination_log": viewer(reads),
  "GET /examination_qc": viewer(reads),
  "GET /examination_qc_targets": viewer(reads),
  "GET /examination_qc_gaps": viewer(reads),
  "GET /showqc": costly(viewer(all(project, reads), all(reads, { col: "o" }))),
  "POST /showqc": viewer(project),
  "GET /showprojectqc": viewer(project),

  "GET /get_igv_id": viewer(reads),
  "GET /igv_gene": viewer(all(sample, (_, { gene }) => ({ name: gene }))),
  "GET /get_bam/{id_subject}/{file}": viewer(track("bam")),
  "GET /get_bai/{id_subject}/{file}": viewer(track("bam.bai")),
  "GET /get_metadata_file/{id_subject}/{file}": viewer(...TEXT_TRACKS.map(track)),

  "GET /get_files": viewer(...places),
  "POST /get_files": viewer(...places),
  "POST /mongo_files": viewer(...places),
  "POST /project_files_data": viewer(project),
  "POST /project_files_others": viewer(project),
  "GET /get_file": analyst(...files),
  "GET /mongo_be_file": analyst(...files),
  "GET /download_files": analyst(...places),
  "POST /file_twins": analyst(...[project, sample].map((place) => all(place, { filenames: ["a.fastq"] }))),
  "POST /uploadfilestatus": analyst(project),
  "POST /uploadfile": analyst(...forms("a.pdf")),
  "POST /uploadcsvfile": analyst(...forms("b.csv")),
  "POST /uploadxlsx": analyst(...forms("c.xlsx")),
  "POST /uploadfileprivat": analyst(...forms("d.pdf")),
  "POST /uploads": analyst(all(project, sample, { collection: "o", filename: "e.pdf" })),
  "PATCH /uploads/{id}": analyst(({ uploadId }) => ({ id: uploadId })),

  "POST /vars": viewer(...grids, all(sample, { export: 2 })),
  "POST /export": viewer(
    ...EXPORT_FORMATS.map((format) => all(sample, { format })),
    ...grids.map((grid) => all(grid, { format: "jsonl" })),
  ),
  // The choice of columns is the user's own, not the workspace's.
  "GET /vars_export": viewer(),
  "POST /vars_export": viewer({ myExportColumns: [] }),
  "POST /vars_why": viewer(
    ...[savedFilter, panelFilter].map((filter) => all(sample, filter, (_, { gene }) => ({ text: gene }))),
  ),
  "GET /var_detail": viewer(call, all(sample, sharedVariant)),
  "POST /anots": viewer(call, variant),
  "GET /predictors": viewer(call, variant),
  "GET /varsfreq": viewer(
    sharedVariant,
    ({ workspaceId }, { sharedVariantId }) => ({ variantId: sharedVariantId, workspaceId }),
    ({ projectId }, { sharedVariantId }) => ({
      variantId: sharedVariantId,
      which: "proj",
      whichid: projectId,
    }),
  ),
  "POST /preselect_vars": analyst(selection),
  "PUT /preselect_vars": analyst(
    all(project, sample, (_, plain) => ({ variantIds: [plain.sharedVariantId] })),
  ),

  "GET /partner_sharing": viewer(),
  "POST /partner_sharing": owner((_, { shares }) => ({ sharing: shares })),
  "GET /change_interpretation": viewer(
    call,
    variant,
    ...["hist", "part"].map((what) => all(sharedVariant, { what })),
  ),
  "POST /change_interpretation": analyst(
    all(call, { classValueA: 4 }),
    all(sharedVariant, { classValueA: 4 }),
  ),
  "POST /change_interpretations": analyst(
    ({ variantId }, { sharedVariantId }) => ({
      variants: [{ variantId: sharedVariantId }, { variantId }],
      classValueB: 5,
    }),
  ),
  "GET /acmg": viewer(call, sharedVariant),
  "POST /acmg": analyst(all(call, { acmgCode: "PS2", decision: "strong" })),
  "GET /acmg_settings": viewer(),
  "PUT /acmg_settings": owner({ useClinvar: true }),
  "POST /genebe": refused(/GeneBe/, analyst(sample)),

  "GET /cufi": viewer({}, workflow),
  "POST /cufi": analyst(({ spareFilterId, panelId }) => ({
    filter: { filterId: spareFilterId, panelIds: [panelId] },
  })),
  "POST /filter_save": analyst(savedFilter, panelFilter),
  "PATCH /cufi": analyst(({ filterId, workflowId }) => ({ chosenFilterId: filterId, workflowId })),
  "PUT /cufi": owner(({ filterId }) => ({ filterId, filterLocked: true })),
  "GET /ac": viewer(all(workflow, { acData: "M" })),
  "GET /hpo": viewer(workflow),
  "GET /terms": viewer(all(sample, { ontology: "hpo", search: "abn" })),
  "GET /pseudopanels": viewer(),
  "GET /pseudopanel_history": viewer(({ panelId }) => ({ panelId })),
  "POST /pseudopanel_import": analyst((_, { gene }) => ({ text: gene })),
  "POST /pseudopanels": analyst(genes),
  "PUT /pseudopanels": analyst(all(({ panelId }) => ({ panelId }), genes)),
  "PATCH /pseudopanels": analyst(({ panelId }) => ({ panelId, retired: false })),

  "GET /list_template": viewer(all(project, { kind: "details", format: "csv" })),
  "POST /list_preview": costly(analyst(patientList, all(project, detailList))),
  "POST /list_import": costly(analyst({ ...patientList, fingerprint: null })),

  "GET /patients": viewer(),
  "GET /patient": viewer(({ patientHash }) => ({ myhash: patientHash })),
  "GET /patient_lists": viewer(),
  "GET /patient_card": viewer(patient),
  "POST /patient_card": analyst(({ patientId }) => ({ patientCard: { patientId } })),
  "POST /examinations_patient": viewer(patient),
  "GET /patient_erasure": owner(patient),
  "GET /patient_family": viewer(patient),
  "POST /patient_relation": analyst(
    all(patient, (id) => ({ relation: "mother", relativeId: id.sparePatientId })),
    all(patient, (id) => ({ relation: "child", newRelative: {}, otherParentId: id.partnerId })),
  ),
  "POST /examinations_ext_patient": viewer(patient),
  "GET /examination_ext_detail": viewer(external),
  "POST /examination_ext_detail": analyst(
    (id) => ({ data: all(patient, sample)(id) }),
    (id) => ({ data: all(external, sample)(id) }),
  ),

  "POST /sign_out_preview": viewer(all(selection, savedFilter), all(sample, panelFilter)),
  "POST /make_report_vars": viewer(signed, ({ signedId }) => ({ sampleIds: [signedId] })),
  "GET /sign_out_history": viewer(signed),
  "GET /sign_out_report": viewer(({ signOutId }) => ({ signOutId })),

  "POST /sign_out_vars": last(costly(analyst(all(selection, savedFilter, { fingerprint: null })))),
  "PUT /sign_out_vars": last(analyst(sample)),
  "PATCH /sign_out_vars": last(costly(analyst(all(sample, savedFilter, { fingerprint: null })))),
  "POST /examination_reject": last(analyst(reads)),
  "POST /examination_delete": last(analyst(({ waitingId }) => ({ sampleId: waitingId }))),
  "PATCH /projects": last(costly(owner(project, ({ projectId }) => ({ project: { projectId } })))),
  "POST /examination_validate": last(costly(refused(/already/, analyst(all(sample, { act: "AP" }))))),
  "DELETE /uploads/{id}": last(analyst(({ uploadId }) => ({ id: uploadId }))),
  "POST /del_files": last(analyst(({ fileId }) => ({ fileId, filename: null }))),
  "DELETE /mongo_be_file": last(
    analyst(({ spareFileId, projectId }) => ({ fileId: spareFileId, projectId, filename: null })),
  ),
  "DELETE /cufi": last(analyst(({ spareFilterId }) => ({ filterId: spareFilterId }))),
  "DELETE /examination_ext_detail": last(analyst(external)),
  "DELETE /patient_relation": last(analyst(all(patient, { relation: "father" }))),
  "DELETE /patient": last(owner(({ sparePatientId }) => ({ patientId: sparePatientId }))),
  "DELETE /projects": last(analyst(({ spareProjectId }) => ({ projectId: spareProjectId }))),
  "DELETE /workflows": last(owner(({ spareWorkflowId }) => ({ workflowId: spareWorkflowId }))),
};

/**
 * The API speaks snake_case and keeps a number of fixed names; code speaks plain camelCase.
 * Keys are translated here, once on the way out and once on the way in. Values never are.
 */
const FIXED_WIRE_NAMES: Record<string, string> = {
  // Accounts
  userId: "id_user",
  firstName: "f_name",
  lastName: "l_name",
  workspace: "subject",
  workspaceId: "id_subject",
  roleId: "id_role",
  roleLevel: "id_biorole",
  lastRoleId: "last_role",
  titleBefore: "degrees_1",
  titleAfter: "degrees_2",
  companyNumber: "ic",
  vatNumber: "dic",
  newPassword: "passwd1",
  repeatedPassword: "passwd2",
  user1Email: "user_1_email",
  user1Name: "user_1_name",
  user1Surname: "user_1_surname",
  user2Email: "user_2_email",
  user2Name: "user_2_name",
  user2Surname: "user_2_surname",
  user3Email: "user_3_email",
  user3Name: "user_3_name",
  user3Surname: "user_3_surname",
  gridSize: "vars_grid_size",
  gridPageSize: "vars_grid_page",

  // Workflows and projects
  workflowId: "id_workflow",
  workflowName: "public_name",
  workflowGenes: "my_genes",
  analysisType: "id_analysis_type",
  technologies: "l_seq_technology",
  technologyId: "id_st",
  projectId: "id_project",
  newWorkflowId: "np_id_workflow",
  newTechnologyId: "np_id_st",
  minFraction30x: "min_fraction_30x",
  polyT: "polyt",

  // Samples and files
  sample: "examination",
  samples: "examinations",
  sampleId: "id_examination",
  sampleName: "sample_id",
  variantCount: "varcount",
  medianDepth: "median_target_coverage",
  duplicateFraction: "pct_exc_dupe",
  fraction30x: "pct_target_bases_30x",
  fraction100x: "pct_target_bases_100x",
  hasGaps: "undercovered_reg",
  signOuts: "published",
  files: "f_list",
  fileId: "_id",

  // Quality control
  hybridMetrics: "qc_picard_hs",
  ampliconMetrics: "qc_picard_amp",
  targetRows: "qc_picard_amp_target",
  depthChart: "chart_bar_a",
  fold80Penalty: "fold_80_base_penalty",
  fraction0x: "pct_0x",
  firstBase: "c_start",
  lastBase: "c_end",

  // MSI and TMB
  hasBiomarkers: "msi_tmb",
  msiSites: "msi_total_number_of_sites",
  msiUnstableSites: "msi_number_of_somatic_sites",
  tmbCalls: "tmb_total_variants",
  tmbCounted: "tmb_variants_after_filter",

  // Copy number and PolyT
  cnvId: "id_cnv",
  cnvIds: "selected_cnvs",
  cnvKind: "deldup",
  dosageLabel: "acmg_sig",
  dosageClass: "acmg_sig_num",
  readRatio: "sc_reads_rat",
  readsObserved: "reads_observerd",
  binCount: "sc_bins",
  bayesFactor: "sc_bf",
  polyTData: "polyt_data",

  // Sample details
  personName: "sample_name_and_last_name",
  internalSampleId: "int_sample_id",
  icd11Code: "id_icd11",
  readyForReport: "report",

  // Patients
  patientId: "id_patient",
  privateNote: "privat_note",
  ethnicId: "id_ethnic",
  countryId: "id_country",
  examTypeId: "id_exam_type",
  externalExamination: "examination_ext",
  externalExaminations: "examinations_ext",
  externalExaminationId: "id_examination_ext",

  // Variants
  variants: "vars",
  variantId: "id_var",
  callId: "id_ant",
  contig: "chrom",
  position: "pos",
  selectionState: "var_status",
  classA: "int_sa",
  classB: "int_sb",
  acmgClass: "id_acmg_sig",
  genebeClass: "id_acmg_genebe",
  clinvarAlleleId: "a_879",
  predictorCategory: "cathegories",
  projectFrequency: "f_proj",
  projectCarriers: "e_proj",
  somaticFrequency: "f_wf1",
  somaticCarriers: "e_wf1",
  germlineFrequency: "f_wf2",
  germlineCarriers: "e_wf2",
  consequence: "a_2",
  impact: "a_3",
  gene: "a_4",
  transcript: "a_7",
  exon: "a_9",
  intron: "a_10",
  hgvsc: "a_11",
  hgvscFull: "a_11_full",
  hgvsp: "a_12",
  cdnaPosition: "a_13",
  cdsPosition: "a_14",
  proteinPosition: "a_15",
  aminoAcids: "a_16",
  codons: "a_17",
  distance: "a_19",
  variantType: "a_22",
  maxAf: "a_44",
  cosmic: "a_501",
  dbsnp: "a_891",
  vaf: "freq",
  depth: "dp",
  refDepth: "rd",
  altDepth: "ad",
  genotype: "gt",
  filterCodes: "filter",
  inheritance: "gene_inheritance",
  comment: "description_v",
  exportColumns: "var_cols",
  myExportColumns: "my_var_cols",
  page: "currentPage",
  pageSize: "perPage",
  sortBy: "sorting_prop",
  sortOrder: "sorting_ord",
  searchField: "search_vars_by_select",
  searchText: "search_vars_by_value",
  tab: "selected",
  sampleIds: "selected_exams",
  variantIds: "selected_vars",

  // Filters
  filter: "cufi",
  filterId: "id_cufi",
  filterName: "cufi_name",
  filterNote: "cufi_note",
  zygosities: "genotype",
  filterLocked: "cufi_lock",
  filterDefault: "cufi_default",
  customMode: "cufi_yes",
  allVariantsMode: "full_yes",
  savedFilters: "d_cufis",
  filterOptions: "l_cufis",
  newFilterId: "cufi_insert",
  chosenFilterId: "cufi_selected",
  defaultFilterId: "id_cufi_default",
  depthOn: "chb_read_depth",
  depthMin: "read_depth",
  vafOn: "chb_freq_vcf",
  vafMin: "freq_vcf",
  projectFrequencyOn: "chb_freq_project",
  projectFrequencyMax: "freq_project",
  labFrequencyOn: "chb_freq_subject",
  labFrequencyMax: "freq_subject",
  gnomadOn: "chb_gnomad_max_af",
  gnomadMax: "gnomad_max_af",
  abqOn: "chb_abq",
  acmgClasses: "acmgs",
  internalClasses: "my_iclasses",
  panelId: "id_pseudopanel",
  panelIds: "my_pseudopanels",
  showSynonymous: "syn_vars",
  splitMnv: "mnv_switch",
  showHomopolymers: "fil_hompol",
  showRepeats: "fil_repeats",
  showOther: "fil_other",
  geneOptions: "l_gene",
  hpoOptions: "l_hpo",
  hpoGenes: "genelist",

  // Classes and evidence
  classAUser: "iaa_user_name_a",
  classBUser: "iaa_user_name_b",
  classALabel: "iclass_a",
  classBLabel: "iclass_b",
  classANote: "int_ta",
  classBNote: "int_tb",
  partnerClassA: "t_int_sa",
  partnerClassB: "t_int_sb",
  classHistory: "ints_history",
  partnerClasses: "ints_partner",
  clinvarSignificance: "clinvar_codes",
  clinvarRecord: "clinvar_json",
  meanRankScore: "var_rank_score",
};

/** A page of the grid has thousands of keys, but few different ones. A request can make up any number. */
const MAX_REMEMBERED = 5000;

function renamer(fixed: [string, string][], byRule: (key: string) => string): (key: string) => string {
  const known = new Map(fixed);
  return (key) => {
    let name = known.get(key);
    if (name === undefined) {
      name = byRule(key);
      if (known.size < MAX_REMEMBERED && key.length < 64) known.set(key, name);
    }
    return name;
  };
}

export const wireName: (plain: string) => string = renamer(
  Object.entries(FIXED_WIRE_NAMES),
  (plain) => plain.replace(/[A-Z]/g, (capital) => `_${capital.toLowerCase()}`),
);

export const plainName: (wire: string) => string = renamer(
  Object.entries(FIXED_WIRE_NAMES).map(([plain, wire]) => [wire, plain]),
  (wire) => wire.replace(/(?<=[a-z\d])_([a-z])/g, (_, letter) => letter.toUpperCase()),
);

export function toWire(value: unknown): unknown {
  return renameKeys(value, wireName);
}

export function fromWire(value: unknown): unknown {
  return renameKeys(value, plainName);
}

function renameKeys(value: unknown, rename: (key: string) => string): unknown {
  if (Array.isArray(value)) return value.map((item) => renameKeys(item, rename));
  if (value === null || typeof value !== "object" || value instanceof Date) return value;
  const renamed: Record<string, unknown> = {};
  for (const key of Object.keys(value)) {
    const name = rename(key);
    // Assigning it would change the object's prototype.
    if (name !== "__proto__") renamed[name] = renameKeys((value as typeof renamed)[key], rename);
  }
  return renamed;
}

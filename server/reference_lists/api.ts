import type { referenceListsApi } from "../../contract/api/reference_lists.ts";
import { CLASSES, classLabel, CLINVAR_OTHER, clinvarLabel } from "../../contract/classes.ts";
import { CONSEQUENCE_IMPACT, consequenceWords } from "../../contract/consequences.ts";
import { ROLE } from "../../contract/roles.ts";
import { TECHNOLOGIES } from "../../contract/workflows.ts";
import { readExportChoice } from "../exports/export_choice.ts";
import { listFilters } from "../filters/list_filters.ts";
import { listPanels } from "../panels/find_panels.ts";
import { patientHandlers } from "../patients/api.ts";
import type { Handlers } from "../web/handlers.ts";
import { listWorkflows } from "../workflows/workflows.ts";

/** By class, from benign to pathogenic. */
const STYLES = ["success", "success", "info", "warning", "danger"];

export const referenceListHandlers: Handlers<typeof referenceListsApi> = {
  async "GET /"(request) {
    const { db, actor } = request;
    const seesVariants = actor.roleLevel >= ROLE.viewer;
    const filters = seesVariants ? await listFilters(db, actor) : undefined;
    return {
      iclasses: CLASSES.map((value, index) => ({
        idIclass: value,
        iclass: classLabel(value),
        label: classLabel(value),
        style: STYLES[index],
      })),
      acmgSignatures: CLASSES.map((value, index) => ({
        acmgClass: value,
        label: classLabel(value),
        mynum: value,
        mytext: classLabel(value),
        mystyle: STYLES[index],
      })),
      clinvar: [CLINVAR_OTHER, ...CLASSES].map((value) => ({
        value,
        label: clinvarLabel(value),
        clinvarId: value,
        clinvar: clinvarLabel(value),
      })),
      consequences: Object.entries(CONSEQUENCE_IMPACT)
        .map(([value, impact]) => ({ value, label: consequenceWords(value), impact })),
      ...await patientHandlers["GET /patient_lists"](request),
      workflows: await listWorkflows(db, actor),
      technologies: [...TECHNOLOGIES],
      exportColumns: (await readExportChoice(db, actor)).exportColumns,
      pseudopanels: seesVariants ? await listPanels(db, actor) : [],
      savedFilters: filters?.savedFilters ?? [],
      filterOptions: filters?.filterOptions ?? [],
    };
  },
};

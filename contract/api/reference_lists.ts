import { z } from "zod";
import { ROLE } from "../roles.ts";
import { type Endpoints, Nothing } from "./endpoint.ts";
import { exportsApi } from "./exports.ts";
import { filtersApi } from "./filters.ts";
import { panelsApi } from "./panels.ts";
import { patientsApi } from "./patients.ts";
import { workflowsApi } from "./workflows.ts";

const Labelled = z.object({ label: z.string() });

export const referenceListsApi = {
  "GET /": {
    summary: "The reference lists. Genes, HPO and ICD-11 are too long for it: search /ac, /hpo and /terms",
    access: ROLE.guest,
    input: Nothing,
    output: z.object({
      iclasses: z.array(Labelled.extend({ idIclass: z.number(), iclass: z.string(), style: z.string() })),
      acmgSignatures: z.array(
        Labelled.extend({
          acmgClass: z.number(),
          mynum: z.number(),
          mytext: z.string(),
          mystyle: z.string(),
        }),
      ),
      clinvar: z.array(Labelled.extend({ value: z.number(), clinvarId: z.number(), clinvar: z.string() })),
      consequences: z.array(Labelled.extend({ value: z.string(), impact: z.string() })),
      ...patientsApi["GET /patient_lists"].output.shape,
      ...workflowsApi["GET /workflows"].output.pick({ workflows: true, technologies: true }).shape,
      exportColumns: exportsApi["GET /vars_export"].output.shape.exportColumns,
      pseudopanels: panelsApi["GET /pseudopanels"].output.shape.panels.describe("Empty for a guest"),
      ...filtersApi["GET /cufi"].output.pick({ savedFilters: true, filterOptions: true }).shape,
    }),
  },
} satisfies Endpoints;

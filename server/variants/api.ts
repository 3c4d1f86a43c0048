import type { variantsApi } from "../../contract/api/variants.ts";
import { notFound } from "../errors.ts";
import { exportResponse } from "../exports/export_response.ts";
import { refreshFrequencies } from "../frequencies/count_samples.ts";
import { listCarriers } from "../frequencies/list_carriers.ts";
import { findProject } from "../projects/find_project.ts";
import type { Handlers } from "../web/handlers.ts";
import { predictorRows, transcriptRows } from "./evidence_lists.ts";
import { explainAbsence } from "./explain_absence.ts";
import { locateVariant } from "./locate_variant.ts";
import { prepareQuery } from "./prepare_query.ts";
import { preselect, unpreselect } from "./preselect.ts";
import { queryVariants } from "./query_variants.ts";
import { loadUserSetup, saveUserSetup } from "./user_setup.ts";
import { variantDetail } from "./variant_detail.ts";

const EXPORT_ALL = 2;

export const variantHandlers: Handlers<typeof variantsApi> = {
  async "POST /vars"({ services, db, actor, input }) {
    const query = await prepareQuery(services, actor, input);
    if (!input.export) return await queryVariants(db, actor, query);
    const all = input.export === EXPORT_ALL ? { tab: "x", searchText: undefined } as const : {};
    return await exportResponse(services, actor, { ...query, ...all, format: "xlsx" });
  },

  "POST /vars_why": async ({ services, actor, input }) =>
    await explainAbsence(services, actor, await prepareQuery(services, actor, input)),

  async "GET /var_detail"({ services, db, actor, input }) {
    await refreshFrequencies(services, actor.workspaceId);
    return await variantDetail(db, actor, input.sampleId, input.variantId);
  },

  "POST /anots": async ({ db, actor, input }) => ({
    anots: transcriptRows(await locateVariant(db, actor, input), input.er),
  }),

  async "GET /predictors"({ db, actor, input }) {
    const variant = await locateVariant(db, actor, input);
    const { dbnsfp } = variant.reference.sources;
    return {
      predictorsData: predictorRows(variant),
      installed: dbnsfp !== undefined,
      release: dbnsfp?.release ?? null,
    };
  },

  async "GET /varsfreq"({ services, db, actor, input: { variantId, workspaceId, which, whichid } }) {
    if (workspaceId !== undefined && workspaceId !== actor.workspaceId) throw notFound("variant", variantId);
    await locateVariant(db, actor, { variantId });
    await refreshFrequencies(services, actor.workspaceId);
    if (which === "proj" && whichid !== undefined) await findProject(db, actor, whichid);
    const cohort = which === "proj" ? { projectId: whichid } : { analysisType: whichid };
    return { freqRows: await listCarriers(db, actor, variantId, cohort) };
  },

  "POST /preselect_vars": async ({ db, actor, input }) => ({
    preselectedCount: await preselect(db, actor, input),
    respInfo: null,
    message: "Variants are moved to Preselected",
  }),

  "PUT /preselect_vars": async ({ db, actor, input }) => ({
    preselectedCount: await unpreselect(db, actor, input),
    respInfo: null,
    message: "Variants are removed from Preselected",
  }),

  "GET /user_setup": ({ db, session, input }) => loadUserSetup(db, session.userId, input.app),
  "POST /user_setup": ({ db, session, input }) => saveUserSetup(db, session.userId, input),
};

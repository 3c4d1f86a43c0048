import type { familiesApi } from "../../contract/api/families.ts";
import { findProject } from "../projects/find_project.ts";
import type { Handlers } from "../web/handlers.ts";
import { readCandidates } from "./candidates.ts";
import { listFamilies } from "./list_families.ts";
import { removeFamily, saveFamily } from "./save_family.ts";

export const familiesHandlers: Handlers<typeof familiesApi> = {
  "GET /families": async ({ db, actor, input }) => ({
    families: await listFamilies(db, actor, input.projectId),
  }),

  async "GET /family_candidates"({ db, actor, input: { projectId } }) {
    await findProject(db, actor, projectId);
    const { candidates } = await readCandidates(db, projectId);
    return { candidates: candidates.filter(({ relatives }) => relatives.length > 0) };
  },

  async "POST /family"({ services, actor, input }) {
    const { familyId, kind } = await saveFamily(services, actor, input.sampleId, input.memberIds);
    return { familyId, message: `The ${kind} is saved.` };
  },

  "DELETE /family": async ({ services, actor, input }) => ({
    message: `The ${await removeFamily(services, actor, input.sampleId)} is undone. Its samples stay.`,
  }),
};

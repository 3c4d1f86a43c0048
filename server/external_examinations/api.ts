import type { externalExaminationsApi } from "../../contract/api/external_examinations.ts";
import { listFiles } from "../files/list_files.ts";
import type { Handlers } from "../web/handlers.ts";
import { deleteExternalExamination } from "./delete_external_examination.ts";
import { listExternalExaminations, readExternalExamination } from "./read_external_examinations.ts";
import { saveExternalExamination } from "./save_external_examination.ts";

export const externalExaminationHandlers: Handlers<typeof externalExaminationsApi> = {
  "POST /examinations_ext_patient": async ({ db, actor, input }) => ({
    externalExaminations: await listExternalExaminations(db, actor, input.patientId),
  }),

  "GET /examination_ext_detail": async ({ db, actor, input }) => ({
    externalExamination: await readExternalExamination(db, actor, input.externalExaminationId),
  }),

  async "POST /examination_ext_detail"({ db, actor, input: { data } }) {
    const externalExamination = await saveExternalExamination(db, actor, data);
    const { externalExaminationId } = externalExamination;
    return {
      externalExamination,
      files: await listFiles(db, actor, { collection: "f_examinations_ext", externalExaminationId }),
      message: `External examination has been ${data.externalExaminationId ? "updated" : "added"}.`,
    };
  },

  async "DELETE /examination_ext_detail"({ services, actor, input }) {
    await deleteExternalExamination(services, actor, input.externalExaminationId);
    return { message: "External examination has been removed." };
  },
};

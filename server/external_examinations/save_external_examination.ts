import type { ExternalChange, ExternalExamination } from "../../contract/api/external_examinations.ts";
import type { Actor } from "../accounts/actor.ts";
import { recordEvent } from "../audit/record_event.ts";
import type { Db } from "../db/database.ts";
import { Refused } from "../errors.ts";
import { findPatient, lockPatients } from "../patients/find_patient.ts";
import { EXAM_TYPES, requireListed } from "../patients/reference_lists.ts";
import { findSample } from "../samples/find_sample.ts";
import { findExternalExamination } from "./find_external_examination.ts";
import { readExternalExamination } from "./read_external_examinations.ts";

/** Adds an examination, or changes those of its fields that are given. */
export function saveExternalExamination(
  db: Db,
  actor: Actor,
  { externalExaminationId, patientId: given, version, workspace: organisation, ...fields }: ExternalChange,
): Promise<ExternalExamination> {
  return db.transaction().execute(async (trx) => {
    await lockPatients(trx, actor);
    const current = externalExaminationId
      ? await findExternalExamination(trx, actor, externalExaminationId)
      : null;
    const patientId = given ?? current?.patientId;
    if (!patientId) throw new Refused("invalid", "A new external examination needs its id_patient.");
    await findPatient(trx, actor, patientId);
    if (current && current.patientId !== patientId) {
      throw new Refused("invalid", "An external examination cannot move to another patient.");
    }
    if (current && (version ?? current.version) !== current.version) {
      throw new Refused(
        "conflict",
        "Someone saved this examination after you opened it. Nothing was overwritten. Look at it, then save again.",
      );
    }
    requireListed(EXAM_TYPES, "examination type", fields.examTypeId);
    const sample = fields.sampleId ? await findSample(trx, actor, fields.sampleId) : null;
    if (sample && sample.patientId !== patientId) {
      throw new Refused("invalid", `Sample ${sample.name} is not linked to this patient.`);
    }

    const values = { ...fields, organisation, version: (current?.version ?? 0) + 1 };
    const { id } = await (current
      ? trx.updateTable("externalExaminations").set(values).where("id", "=", current.id).returning("id")
      : trx.insertInto("externalExaminations").values({
        ...values,
        patientId,
        workspaceId: actor.workspaceId,
      })
        .returning("id")).executeTakeFirstOrThrow();
    await recordEvent(trx, actor, `external_examination.${current ? "edit" : "create"}`, {
      patientId,
      externalExaminationId: id,
    });
    return await readExternalExamination(trx, actor, id);
  });
}

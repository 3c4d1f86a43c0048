import type { DetailFields, DetailsChange, SampleDetails } from "../../contract/api/sample_details.ts";
import type { Actor } from "../accounts/actor.ts";
import { recordEvent } from "../audit/record_event.ts";
import { type Db, jsonb } from "../db/database.ts";
import { Refused } from "../errors.ts";
import { judgeIdentity } from "../identity/judge_identity.ts";
import { nameTerms } from "../ontologies/name_terms.ts";
import { findPatient, lockPatients } from "../patients/find_patient.ts";
import { lockSample } from "../samples/find_sample.ts";
import type { Services } from "../services.ts";
import { linkPatient } from "./link_patient.ts";
import { readSampleDetails } from "./read_sample_details.ts";

/** Changes the fields that are given, and no other. */
export async function saveSampleDetails(
  services: Services,
  actor: Actor,
  { sampleId, version, sampleName, patientId, cancerType, hpo, icd11, ...fields }: DetailsChange,
): Promise<SampleDetails> {
  const before = await readSampleDetails(services.db, actor, sampleId);
  const terms = await nameTerms(services, actor, { sampleId, stored: before, chosen: { hpo, icd11 } });

  return await services.db.transaction().execute(async (trx) => {
    if (patientId !== undefined) await lockPatients(trx, actor);
    if (patientId) await findPatient(trx, actor, patientId);
    // Uploads find their sample by its name under this lock, and take it before the sample's.
    await trx.selectFrom("projects").where("id", "=", before.projectId).forNoKeyUpdate().execute();
    await lockSample(trx, actor, sampleId);
    const current = await readSampleDetails(trx, actor, sampleId);
    if ((version ?? current.version) !== current.version) {
      throw new Refused(
        "conflict",
        "Someone saved this sample's details after you opened them. Nothing was overwritten. " +
          "Open them again and repeat your change.",
      );
    }
    if (sampleName && sampleName !== current.sampleName) await rename(trx, actor, current, sampleName);
    if (patientId !== undefined) await linkPatient(trx, actor, current, patientId);

    const indication = chooseIndication(current, fields.indication, cancerType);
    await writeDetails(trx, actor, current, { ...fields, ...terms, indication });
    return await readSampleDetails(trx, actor, sampleId);
  });
}

/** The caller has locked the sample, and read its details since. */
export async function writeDetails(
  trx: Db,
  actor: Actor,
  { sampleId, version, gender }: SampleDetails,
  { hpo, icd11, ...fields }: Partial<DetailFields>,
): Promise<void> {
  const values = { ...fields, hpo: hpo && jsonb(hpo), icd11: icd11 && jsonb(icd11), version: version + 1 };
  await trx.insertInto("sampleDetails").values({ sampleId, ...values })
    .onConflict((conflict) => conflict.column("sampleId").doUpdateSet(values)).execute();
  await recordEvent(trx, actor, "sample.edit_details", { sampleId, version: values.version });
  if (fields.gender !== undefined && fields.gender !== gender) await judgeIdentity(trx, [sampleId]);
}

/** A form may send both names of the one field. The one that was changed counts. */
function chooseIndication(
  current: SampleDetails,
  indication: string | null | undefined,
  cancerType: string | null | undefined,
): string | null | undefined {
  if (indication === undefined) return cancerType;
  if (!cancerType || cancerType === indication || cancerType === current.indication) return indication;
  if (indication === null || indication === current.indication) return cancerType;
  throw new Refused("invalid", "indication and cancer_type are one field. Send only one of them.");
}

async function rename(
  trx: Db,
  actor: Actor,
  { sampleId, projectId }: SampleDetails,
  name: string,
): Promise<void> {
  const namesake = await trx.selectFrom("samples").select("id")
    .where("projectId", "=", projectId).where("name", "=", name).executeTakeFirst();
  if (namesake) throw new Refused("conflict", `This project already has a sample named ${name}.`);
  await trx.updateTable("samples").set({ name }).where("id", "=", sampleId).execute();
  await recordEvent(trx, actor, "sample.rename", { sampleId });
}

import { type RawBuilder, type SelectQueryBuilder, sql } from "kysely";
import type { Patient, PatientSample, PatientSearch } from "../../contract/api/patients.ts";
import { patientStatus } from "../../contract/patients.ts";
import { STATUS } from "../../contract/statuses.ts";
import type { Actor } from "../accounts/actor.ts";
import type { Db } from "../db/database.ts";
import type { Tables } from "../db/tables.ts";
import { notFound } from "../errors.ts";
import { findPatient } from "./find_patient.ts";
import { searchWords } from "./search_keys.ts";

type Patients = SelectQueryBuilder<Tables, "patients", object>;

/** As for a project: the least advanced sample, leaving out stopped ones unless all are. */
const SAMPLE_STATUS = sql<number | null>`(
  select coalesce(min(status) filter (where status not in (${STATUS.missingData}, ${STATUS.wrong})), min(status))
  from samples where patient_id = patients.id)`;

const SORT_KEYS = {
  id: sql`id`,
  name: sql`name_key`,
  surname: sql`surname_key || ' ' || coalesce(name_key, '')`,
  birthNo: sql`pid`,
  birthDate: sql`birth_date`,
  status: SAMPLE_STATUS,
};

/** A page beyond the last gives the last. */
export async function listPatients(
  db: Db,
  actor: Actor,
  { search = "", sort, descending = sort === undefined, page: wanted = 1, pageSize }: PatientSearch,
): Promise<{ patients: Patient[]; total: number; page: number }> {
  const found = searchWords(search).reduce(
    (query, word) => query.where(matches(word)),
    patientsOf(db, actor),
  );
  const order = sql`${SORT_KEYS[sort ?? "id"]} ${descending ? sql`desc` : sql`asc`} nulls last, id`;
  if (!pageSize) {
    const patients = await load(found.orderBy(order));
    return { patients, total: patients.length, page: 1 };
  }

  // One pass counts the matches and picks the page. Statuses are then worked out for its rows alone.
  const pick = (page: number): Promise<{ id: number; total: number }[]> =>
    found.select(["id", sql<number>`count(*) over ()`.as("total")]).orderBy(order)
      .limit(pageSize).offset((page - 1) * pageSize).execute();
  let picked = await pick(wanted);
  const total = (picked[0] ?? (wanted > 1 ? (await pick(1))[0] : undefined))?.total ?? 0;
  const page = Math.max(1, Math.min(wanted, Math.ceil(total / pageSize)));
  if (page !== wanted) picked = await pick(page);
  const ids = picked.map(({ id }) => id);
  const patients = ids.length > 0
    ? await load(db.selectFrom("patients").where("id", "in", ids).orderBy(order))
    : [];
  return { patients, total, page };
}

function matches(word: string): RawBuilder<boolean> {
  const inText = sql<boolean>`strpos(search_text, ${word}) > 0`;
  return /^[1-9]\d{0,8}$/.test(word) ? sql`(${inText} or id = ${Number(word)})` : inText;
}

export async function findPatientByHash(db: Db, actor: Actor, hash: string): Promise<Patient> {
  const [patient] = await load(patientsOf(db, actor).where(sql`hash::text`, "=", hash));
  if (!patient) throw notFound("patient", hash);
  return patient;
}

export async function listPatientSamples(db: Db, actor: Actor, patientId: number): Promise<PatientSample[]> {
  await findPatient(db, actor, patientId);
  return await db.selectFrom("samples as s").innerJoin("projects as p", "p.id", "s.projectId")
    .leftJoin("sampleDetails as d", "d.sampleId", "s.id")
    .select(["s.id as sampleId", "s.name as sampleName", "s.projectId", "p.name as projectName", "s.status"])
    .select(["d.description", sql<number>`coalesce(d.version, 0)`.as("version")])
    .where("s.patientId", "=", patientId).orderBy("s.id").execute();
}

function patientsOf(db: Db, actor: Actor): Patients {
  return db.selectFrom("patients").where("workspaceId", "=", actor.workspaceId);
}

async function load(patients: Patients): Promise<Patient[]> {
  const rows = await patients
    .select(["id as patientId", "name", "surname", "pid as birthNo", "birthDate", "hash", "synthetic"])
    .select(SAMPLE_STATUS.as("status")).execute();
  return rows.map((row) => ({ ...row, status: patientStatus(row.status) }));
}

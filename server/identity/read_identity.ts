import type { IdentityCheck, SampleQuality } from "../../contract/api/quality.ts";
import type { IdentityCheckName } from "../../contract/identity.ts";
import type { Fingerprint } from "../../contract/identity_evidence.ts";
import type { Db } from "../db/database.ts";
import { checkOtherSamples, checkOwnSamples, checkSex } from "./identity_checks.ts";
import { readRecordedSexes } from "./recorded_sexes.ts";

const NAMED = ["s.id as sampleId", "s.name as sampleName", "s.projectId"] as const;

/** Every check of a sample, against the records as they are now. */
export async function readIdentity(
  db: Db,
  sampleId: number,
): Promise<Pick<SampleQuality, "identityChecks" | "identityPending">> {
  const own = await db.selectFrom("fingerprints as f").innerJoin("samples as s", "s.id", "f.sampleId")
    .select(["f.dueCallSetId", "f.sex", "f.fingerprint", "f.problem", "s.patientId"])
    .where("f.sampleId", "=", sampleId).executeTakeFirst();
  const identityPending = Boolean(own?.dueCallSetId);
  const checks: IdentityCheck[] = [];
  if (own?.sex && own.fingerprint) {
    checks.push({ check: "sex", ...checkSex(own.sex, await readRecordedSexes(db, sampleId)) });
    checks.push(...await personChecks(db, sampleId, own.patientId, own.fingerprint));
  } else if (!identityPending) {
    const text = own?.problem
      ? `Not checked. ${own.problem}`
      : "Not checked: no fingerprint of this sample is kept.";
    for (const check of ["sex", "otherSamples"] as const) {
      checks.push({ check, outcome: "unchecked", text, samples: [] });
    }
  }
  return { identityChecks: [...checks, ...await pedigreeChecks(db, sampleId)], identityPending };
}

async function personChecks(
  db: Db,
  sampleId: number,
  patientId: number | null,
  own: Fingerprint,
): Promise<IdentityCheck[]> {
  const ofPatient = patientId === null ? [] : await db.selectFrom("samples as s")
    .innerJoin("fingerprints as f", "f.sampleId", "s.id").select([...NAMED, "f.fingerprint"])
    .where("s.patientId", "=", patientId).where("s.id", "!=", sampleId).where("f.fingerprint", "is not", null)
    .orderBy("s.id").$narrowType<{ fingerprint: Fingerprint }>().execute();
  const matching = await db.selectFrom("samePersons as m").innerJoin("samples as s", "s.id", "m.otherId")
    .select([...NAMED, "s.patientId", "m.certain"]).where("m.sampleId", "=", sampleId).orderBy("s.id")
    .execute();
  const others = matching.filter((other) => patientId === null || other.patientId !== patientId);
  const as = (check: IdentityCheckName) => (found: Omit<IdentityCheck, "check">) => ({ check, ...found });
  return [
    ...checkOwnSamples(own, ofPatient).map(as("ownSamples")),
    ...checkOtherSamples(own, patientId !== null, others).map(as("otherSamples")),
  ];
}

async function pedigreeChecks(db: Db, sampleId: number): Promise<IdentityCheck[]> {
  const found = await db.selectFrom("pedigreeFindings").selectAll().where("sampleId", "=", sampleId)
    .executeTakeFirst();
  const as = (outcome: IdentityCheck["outcome"], texts: string[] = []): IdentityCheck[] =>
    texts.map((text) => ({ check: "pedigree", outcome, text, samples: [] }));
  return [...as("warning", found?.warnings), ...as("note", found?.notes)];
}

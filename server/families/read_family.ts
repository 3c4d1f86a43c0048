import { createHash } from "node:crypto";
import { sql } from "kysely";
import type { Family, Member } from "../../contract/api/families.ts";
import type { Relative } from "../../contract/api/relations.ts";
import { relationOf, RELATIONS } from "../../contract/family.ts";
import type { FamilyKind } from "../../contract/family_analysis.ts";
import type { Db } from "../db/database.ts";
import { loadFamily } from "../patients/load_family.ts";

export interface FamilySample extends Member {
  callSetId: number | null;
  assembly: string | null;
  /** Unlike the call set, it stays through an annotation update. */
  analysisId: number | null;
}

export interface FamilyNow extends Family {
  members: FamilySample[];
  /** Everyone on the cards, with a sample or without. Empty for a pair. */
  pedigree: Relative[];
  /** A hash of all that a result rests on. */
  inputs: string;
  /** The result in use. One that is out of date never is. */
  resultId?: number;
  pairedCallSetId: number | null;
}

const UNRELATED = "Not related";

/** The family or pair whose proband or tumour this sample is. The caller has checked that it may see the sample. */
export async function readFamily(db: Db, sampleId: number): Promise<FamilyNow | undefined> {
  const row = await db.selectFrom("families as f").leftJoin("familyResults as r", "r.id", "f.resultId")
    .select(["f.id as familyId", "f.kind", "f.requested", "f.problem", "f.resultId"])
    .select(["r.madeFrom", "r.findings", "r.pairedCallSetId"])
    .where("f.sampleId", "=", sampleId).executeTakeFirst();
  if (!row) return undefined;
  const { familyId, kind, pairedCallSetId } = row;
  const { members, pedigree } = await readMembers(db, familyId, kind, sampleId);
  const inputs = createHash("sha256").update(JSON.stringify([
    members.map((
      { sampleId, patientId, assembly, analysisId },
    ) => [sampleId, kind === "family" && patientId, assembly, analysisId]),
    pedigree.toSorted((a, b) => a.patientId - b.patientId)
      .map((
        { patientId, motherId, fatherId, gender, affected },
      ) => [patientId, motherId, fatherId, gender, affected]),
  ])).digest("hex");

  const family = {
    familyId,
    kind,
    sampleId,
    members,
    pedigree,
    inputs,
    pairedCallSetId,
    warnings: [],
    notes: [],
  };
  const missing = obstacle(kind, members);
  if (missing) return { ...family, state: "waiting", reason: missing };
  if (row.madeFrom === inputs) {
    const texts = (warning: boolean): string[] =>
      row.findings!.filter((finding) => finding.warning === warning).map(({ text }) => text);
    const found = { warnings: texts(true), notes: texts(false) };
    return { ...family, ...found, state: "done", reason: null, resultId: row.resultId! };
  }
  if (row.requested !== inputs) {
    const reason =
      `The ${kind}'s analysis is out of date: its members or their cards have changed. Analyse it again.`;
    return { ...family, state: "outdated", reason };
  }
  return row.problem === null
    ? { ...family, state: "running", reason: `The ${kind} is being analysed.` }
    : { ...family, state: "failed", reason: `The ${kind}'s analysis failed. ${row.problem}` };
}

/** Without what only the server needs. */
export function publicFamily(family: FamilyNow): Family {
  const { familyId, kind, sampleId, state, reason, warnings, notes } = family;
  const members = family.members.map(({ sampleId, sampleName, projectId, patientId, relation, affected }) => (
    { sampleId, sampleName, projectId, patientId, relation, affected }
  ));
  return { familyId, kind, sampleId, members, state, reason, warnings, notes };
}

async function readMembers(
  db: Db,
  familyId: number,
  kind: FamilyKind,
  probandId: number,
): Promise<Pick<FamilyNow, "members" | "pedigree">> {
  const samples = await db.selectFrom("familyMembers as m").innerJoin("samples as s", "s.id", "m.sampleId")
    .leftJoin("callSets as c", "c.id", "s.callSetId")
    .select([
      "s.id as sampleId",
      "s.name as sampleName",
      "s.projectId",
      "s.patientId",
      "s.callSetId",
    ])
    .select([
      sql<string | null>`c.reference ->> 'assembly'`.as("assembly"),
      "c.analysisId",
    ])
    .where("m.familyId", "=", familyId).orderBy(sql`s.id <> ${probandId}`).orderBy("s.id").execute();
  if (kind === "pair") {
    const members = samples.map((sample, at) => ({
      ...sample,
      relation: at ? "Normal" : "Tumour",
      affected: null,
    }));
    return { members, pedigree: [] };
  }
  const { patientId } = samples[0];
  const pedigree = patientId === null ? [] : await loadFamily(db, patientId);
  const cardOf = (id: number | null): Relative | undefined => pedigree.find((one) => one.patientId === id);
  const members = samples.map((sample, at): FamilySample => {
    const card = cardOf(sample.patientId);
    const relation = at === 0 ? "Proband" : card ? relationOf(pedigree, cardOf(patientId)!, card) : UNRELATED;
    return { ...sample, relation, affected: card?.affected ?? null };
  });
  const nearness = ({ relation }: Member): number => ["Proband", ...RELATIONS, UNRELATED].indexOf(relation);
  return { members: numbered(members.sort((a, b) => nearness(a) - nearness(b))), pedigree };
}

/** Reports name a relative by relation alone, so two siblings need telling apart. */
function numbered(members: FamilySample[]): FamilySample[] {
  return members.map((member) => {
    const alike = members.filter(({ relation }) => relation === member.relation);
    return alike.length === 1 || member.relation === UNRELATED
      ? member
      : { ...member, relation: `${member.relation} ${alike.indexOf(member) + 1}` };
  });
}

function obstacle(kind: FamilyKind, members: FamilySample[]): string | undefined {
  const [proband] = members;
  if (members.length < 2) return `The ${kind}'s other samples have been removed. Choose its members again.`;
  for (const { sampleName, relation, patientId, callSetId, assembly } of members) {
    if (relation === UNRELATED) {
      return `${sampleName} is no longer linked to a relative of the proband. Correct the cards, or the members.`;
    }
    if (
      kind === "family" && patientId !== null &&
      members.filter((one) => one.patientId === patientId).length > 1
    ) {
      return `${sampleName} and another member are now of one patient. Choose the members again.`;
    }
    if (kind === "pair" && patientId !== null && (proband.patientId ?? patientId) !== patientId) {
      return `${sampleName} is now of another patient than the tumour. Choose the patient's own normal.`;
    }
    if (callSetId === null) return `${sampleName} has no results yet. The ${kind} is analysed once it has.`;
    if (assembly !== proband.assembly) {
      return `${sampleName} was analysed on ${assembly}, and ${proband.sampleName} on ${proband.assembly}. Run one again.`;
    }
  }
  return undefined;
}

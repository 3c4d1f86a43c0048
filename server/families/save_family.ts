import { type Candidate, MAX_RELATIVES } from "../../contract/api/families.ts";
import type { FamilyKind } from "../../contract/family_analysis.ts";
import { STATUS } from "../../contract/statuses.ts";
import type { Actor } from "../accounts/actor.ts";
import { updateMsiScores } from "../biomarkers/update_scores.ts";
import type { Db } from "../db/database.ts";
import { Refused } from "../errors.ts";
import { findSample, lockSample } from "../samples/find_sample.ts";
import type { Services } from "../services.ts";
import { readCandidates } from "./candidates.ts";
import { readFamily } from "./read_family.ts";
import { setMembers } from "./set_members.ts";

/** Queues the analysis of a proband with its relatives, or of a tumour with its normal. */
export async function saveFamily(
  services: Services,
  actor: Actor,
  sampleId: number,
  memberIds?: number[],
): Promise<{ familyId: number; kind: FamilyKind }> {
  const { familyId, kind } = await services.db.transaction().execute(async (trx) => {
    const { projectId, name, status } = await lockSample(trx, actor, sampleId);
    const { kind, candidates } = await readCandidates(trx, projectId);
    const candidate = candidates.find((one) => one.sampleId === sampleId)!;
    const earlier = (await readFamily(trx, sampleId))?.members.slice(1).map((member) => member.sampleId) ??
      [];
    const ids = [...new Set(memberIds ?? (earlier.length > 0 ? earlier : defaultMembers(kind, candidate)))];
    await checkMembers(trx, actor, kind, candidate, ids, earlier);
    const isSame = ids.length === earlier.length && ids.every((id) => earlier.includes(id));
    if (status === STATUS.signedOut && !isSame) throw signedOut(name, kind);
    await setMembers(trx, services.jobs, actor, { sampleId, kind }, ids);
    return (await readFamily(trx, sampleId))!;
  });
  if (kind === "pair") await updateMsiScores(services, sampleId);
  return { familyId, kind };
}

export async function removeFamily(services: Services, actor: Actor, sampleId: number): Promise<FamilyKind> {
  const kind = await services.db.transaction().execute(async (trx) => {
    const { name, status } = await lockSample(trx, actor, sampleId);
    const family = await readFamily(trx, sampleId);
    if (!family) throw new Refused("conflict", `${name} is neither a family's proband nor a pair's tumour.`);
    if (status === STATUS.signedOut) throw signedOut(name, family.kind);
    await setMembers(trx, services.jobs, actor, family, []);
    return family.kind;
  });
  if (kind === "pair") await updateMsiScores(services, sampleId);
  return kind;
}

function signedOut(name: string, kind: FamilyKind): Refused {
  return new Refused("conflict", `${name} is signed out. Reset the sign-out to change its ${kind}.`);
}

/** Which of a patient's samples is the normal cannot be guessed. */
function defaultMembers(kind: FamilyKind, { relatives }: Candidate): number[] {
  if (kind === "pair") return [];
  return [...Map.groupBy(relatives, ({ patientId }) => patientId).values()].map(([{ sampleId }]) => sampleId);
}

async function checkMembers(
  trx: Db,
  actor: Actor,
  kind: FamilyKind,
  { sampleId, sampleName, relatives }: Candidate,
  ids: number[],
  earlier: number[],
): Promise<void> {
  const refuse = (message: string): Refused => new Refused("invalid", message);
  const people = new Map<number | null, string>();
  for (const id of ids) {
    const { name, patientId } = await findSample(trx, actor, id);
    if (id === sampleId) throw refuse(`${name} cannot be compared with itself. Choose another sample.`);
    // The MSI dialog also takes an unlinked normal from another project.
    if (!relatives.some((one) => one.sampleId === id) && !(kind === "pair" && earlier.includes(id))) {
      throw refuse(
        kind === "pair"
          ? `${name} cannot be the normal of ${sampleName}. Choose a sample of the same patient and workflow.`
          : `${name} is not a sample of a relative of ${sampleName} on the same workflow. ` +
            "Link both to patients and add their relation, or import a pedigree.",
      );
    }
    const twin = people.get(patientId);
    if (twin && kind === "family") {
      throw refuse(`${twin} and ${name} are of one patient. Choose one of them.`);
    }
    people.set(patientId, name);
  }
  if (kind === "pair" && ids.length !== 1) throw refuse(`Choose one normal for ${sampleName}.`);
  if (ids.length === 0) {
    throw refuse(
      `${sampleName} needs the sample of at least one relative. Link the samples to related patients, or import a pedigree.`,
    );
  }
  if (ids.length > MAX_RELATIVES) throw refuse(`Choose at most ${MAX_RELATIVES} relatives of ${sampleName}.`);
}

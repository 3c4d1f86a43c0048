import type { Candidate, Member } from "../../contract/api/families.ts";
import type { Relative } from "../../contract/api/relations.ts";
import { relationOf } from "../../contract/family.ts";
import type { FamilyKind } from "../../contract/family_analysis.ts";
import { ANALYSIS_TYPE } from "../../contract/workflows.ts";
import type { Db } from "../db/database.ts";
import { Refused } from "../errors.ts";
import { loadFamily } from "../patients/load_family.ts";

type Linked = Omit<Member, "relation" | "affected">;

/** For a project that the caller has found: its samples, each with those that it can be analysed with. */
export async function readCandidates(
  db: Db,
  projectId: number,
): Promise<{ kind: FamilyKind; candidates: Candidate[] }> {
  const { workflowId, analysisType } = await db.selectFrom("projects as p")
    .innerJoin("workflows as w", "w.id", "p.workflowId").select(["p.workflowId", "w.analysisType"])
    .where("p.id", "=", projectId).executeTakeFirstOrThrow();
  if (analysisType === ANALYSIS_TYPE.microbiome) {
    throw new Refused("conflict", "A microbiome project has no variants, and so no families or pairs.");
  }
  const kind = analysisType === ANALYSIS_TYPE.somatic ? "pair" : "family";
  const all = await db.selectFrom("samples as s").innerJoin("projects as p", "p.id", "s.projectId")
    .select(["s.id as sampleId", "s.name as sampleName", "s.projectId", "s.patientId"])
    .where("p.workflowId", "=", workflowId).orderBy("s.id", "desc").execute();
  const own = all.filter((sample) => sample.projectId === projectId).reverse();
  const cards = kind === "pair"
    ? []
    : await loadFamily(db, ...own.flatMap(({ patientId }) => patientId ?? []));
  const candidates = own.map((sample): Candidate => ({
    sampleId: sample.sampleId,
    sampleName: sample.sampleName,
    affected: cards.find(({ patientId }) => patientId === sample.patientId)?.affected ?? null,
    relatives: kind === "pair" ? normals(sample, all) : relatives(sample, all, cards),
  }));
  return { kind, candidates };
}

function normals(tumour: Linked, all: Linked[]): Member[] {
  const samePatient = (other: Linked): boolean =>
    other.patientId !== null && other.patientId === tumour.patientId;
  const mayBe = (other: Linked): boolean =>
    other.projectId === tumour.projectId && (other.patientId === null || tumour.patientId === null);
  return [...all.filter(samePatient), ...all.filter(mayBe)].filter((other) => other !== tumour)
    .map((other) => ({ ...other, relation: "Normal", affected: null }));
}

function relatives({ patientId }: Linked, all: Linked[], cards: Relative[]): Member[] {
  const family = new Set(cards.filter((card) => card.patientId === patientId));
  const [proband] = family;
  const isParent = (parent: Relative, child: Relative): boolean =>
    parent.patientId === child.motherId || parent.patientId === child.fatherId;
  for (const one of family) {
    for (const card of cards) if (isParent(one, card) || isParent(card, one)) family.add(card);
  }
  return [...family].slice(1).flatMap((card) =>
    all.filter((sample) => sample.patientId === card.patientId)
      .map((sample) => ({ ...sample, relation: relationOf(cards, proband, card), affected: card.affected }))
  );
}

import type { PedigreeMember } from "../../contract/family_genotypes.ts";
import type { Family } from "../../genomics/family/inheritance.ts";
import type { InputFile } from "../../genomics/formats/input_file.ts";
import { Refused } from "../errors.ts";
import { vcfSource } from "../samples/vcf_source.ts";
import type { Services } from "../services.ts";
import type { FamilyInput, TaskMember } from "./family_task.ts";
import type { FamilyNow } from "./read_family.ts";

/** The members with a sample first, in their order. All go by their relation, since warnings are printed in reports. */
export function pedigreeOf({ members, pedigree }: FamilyNow): Family {
  const names = new Map([
    ...pedigree.map(({ patientId }, at) => [patientId, `Unsampled relative ${at + 1}`] as const),
    ...members.map(({ patientId, relation }) => [patientId, relation] as const),
  ]);
  const person = (individual: string, patientId: number | null): PedigreeMember => {
    const card = pedigree.find((one) => one.patientId === patientId);
    const isA = (role: "motherId" | "fatherId"): boolean =>
      pedigree.some((one) => one[role] === card?.patientId);
    return {
      individual,
      father: card?.fatherId ? names.get(card.fatherId)! : null,
      mother: card?.motherId ? names.get(card.motherId)! : null,
      sex: card?.gender === "M" || isA("fatherId")
        ? "male"
        : card?.gender === "W" || isA("motherId")
        ? "female"
        : null,
      affected: card?.affected ?? null,
    };
  };
  const unsampled = pedigree.filter((card) => !members.some(({ patientId }) => patientId === card.patientId));
  return {
    members: [
      ...members.map(({ relation, patientId }) => person(relation, patientId)),
      ...unsampled.map(({ patientId }) => person(names.get(patientId)!, patientId)),
    ],
    proband: members[0].relation,
    assembly: members[0].assembly!,
  };
}

export async function describeWork(
  { db, store, references }: Services,
  now: FamilyNow,
  out: string,
): Promise<FamilyInput> {
  const { reference } = await db.selectFrom("samples as s").innerJoin("projects as p", "p.id", "s.projectId")
    .innerJoin("workflows as w", "w.id", "p.workflowId").select("w.reference")
    .where("s.id", "=", now.sampleId).executeTakeFirstOrThrow();
  const family = pedigreeOf(now);
  // Samples of one uploaded VCF each have a link to it. They are read through one path.
  const uploaded = new Map<string, InputFile>();
  const members: TaskMember[] = [];
  for (const [at, { sampleId, relation }] of now.members.entries()) {
    const files = await db.selectFrom("files").select(["kind", "key"]).where("sampleId", "=", sampleId)
      .where("kind", "in", ["variants", "alignments", "alignments_index"]).execute();
    const [calls, path, index] = await Promise.all(
      (["variants", "alignments", "alignments_index"] as const)
        .map((kind) => files.find((file) => file.kind === kind)).map((file) =>
          file && store.localPath(file.key)
        ),
    );
    const source = await vcfSource(db, sampleId);
    const name = `The VCF of the ${relation.toLowerCase()}`;
    if (source && !uploaded.has(source.md5)) {
      uploaded.set(source.md5, await store.localFile({ key: source.key, name }));
    }
    const vcf = source ? uploaded.get(source.md5) : calls && { path: calls, name };
    if (!vcf) throw new Refused("conflict", `${name} is gone. Run that sample again.`);
    members.push({
      sampleId,
      name: relation.replaceAll(" ", "_"),
      sex: family.members[at].sex,
      vcf,
      column: source?.column ?? undefined,
      bam: !source && path && index ? { path, index } : undefined,
      tumour: now.kind === "pair" && at === 0,
      apart: source !== undefined && at > 0 && vcf !== members[0].vcf,
    });
  }
  return { kind: now.kind, reference: await references.open(reference), members, family, out };
}

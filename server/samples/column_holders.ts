import { refusal } from "../../contract/sample_rules.ts";
import { STATUS } from "../../contract/statuses.ts";
import type { Actor } from "../accounts/actor.ts";
import type { Db } from "../db/database.ts";
import { Refused } from "../errors.ts";
import { everSignedOut } from "./ever_signed_out.ts";

/** A sample that is made from one column of a multi-sample VCF, and its link to that file. */
export interface ColumnHolder {
  sampleId: number;
  sampleName: string;
  status: number;
  signed: boolean;
  fileId: number;
  key: string;
  md5: string;
  column: string;
}

export function columnHolders(db: Db, projectId: number, filename: string): Promise<ColumnHolder[]> {
  return db.selectFrom("files as f").innerJoin("samples as s", "s.id", "f.sampleId")
    .select(["s.id as sampleId", "s.name as sampleName", "s.status", everSignedOut("s.id").as("signed")])
    .select(["f.id as fileId", "f.key", "f.md5", "f.vcfColumn as column"])
    .where("f.projectId", "=", projectId).where("f.name", "=", filename).where("f.vcfColumn", "is not", null)
    .$narrowType<{ column: string }>().orderBy("s.id").forUpdate("s").execute();
}

/** Another file of the same name mends its samples only if all of them are stopped. */
export function checkReplacement(
  actor: Actor,
  holders: ColumnHolder[],
  filename: string,
  md5: string | undefined,
): void {
  const sound = holders.find((holder) =>
    (md5 ?? holder.md5) !== holder.md5 &&
    (holder.status !== STATUS.wrong || refusal("changeInputs", holder.status, actor.roleLevel, holder.signed))
  );
  if (!sound) return;
  throw new Refused(
    "conflict",
    `This project has another file named ${filename}, which sample ${sound.sampleName} is made from. ` +
      "Nothing was overwritten. Rename the new file, or first remove the samples of the old one.",
  );
}

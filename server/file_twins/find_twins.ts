import { sql } from "kysely";
import type { FileTwin, TwinQuery } from "../../contract/api/file_twins.ts";
import type { Actor } from "../accounts/actor.ts";
import type { Db } from "../db/database.ts";
import { findProject } from "../projects/find_project.ts";
import { findSample } from "../samples/find_sample.ts";

interface Input {
  name: string;
  md5: string;
  sampleId: number;
  sampleName: string;
  patientId: number | null;
  projectId: number;
  projectName: string;
}

/**
 * The signs of a mix-up. One content belongs to one person, so it counts unless both samples are known to be that
 * person's. Names such as S1_R1.fastq.gz recur in every run, so a name counts only where it is a patient's.
 */
export async function findTwins(
  db: Db,
  actor: Actor,
  { sampleId, filenames, ...query }: TwinQuery,
): Promise<FileTwin[]> {
  if (query.projectId) await findProject(db, actor, query.projectId);
  const { projectId } = sampleId ? await findSample(db, actor, sampleId) : query;
  const names = [...new Set(filenames.map((name) => name.normalize("NFC")))];
  const named = await inputsWith(db, actor, "f.name", names);
  const byName = Map.groupBy(named, ({ name }) => name);
  const checksums = named.filter((file) => file.projectId === projectId).map(({ md5 }) => md5);
  const byMd5 = Map.groupBy(await inputsWith(db, actor, "f.md5", checksums), ({ md5 }) => md5);

  return names.flatMap((filename) => {
    const namesakes = byName.get(filename) ?? [];
    const own = namesakes.find((file) => file.projectId === projectId);
    // A multi-sample VCF has a row for each of its samples.
    const isOwn = (file: Input): boolean => file.projectId === projectId && file.name === filename;
    const isStranger = ({ patientId }: Input): boolean => patientId === null || patientId !== own?.patientId;
    const copy = own &&
      byMd5.get(own.md5)?.find((file) =>
        !isOwn(file) && (file.sampleId === own.sampleId || isStranger(file))
      );
    if (copy) {
      const warning = `${filename} has the same content as ${copy.name} of ${
        whose(copy, own)
      }. Is it a mix-up?`;
      return { filename, warning };
    }
    const namesake = namesakes.find((file) => !isOwn(file) && file.patientId !== null && isStranger(file));
    if (!namesake) return [];
    const warning = `A file named ${filename} is also in ${whose(namesake, own)}. Is it a mix-up?`;
    return { filename, warning };
  });
}

function whose({ sampleName, projectName, patientId }: Input, own?: Input): string {
  const known = own !== undefined && own.patientId !== null;
  const other = patientId === null || patientId === own?.patientId
    ? ""
    : `, which belongs to ${known ? "another" : "a"} patient`;
  return `sample ${sampleName} in project ${projectName}${other}`;
}

function inputsWith(db: Db, actor: Actor, column: "f.name" | "f.md5", values: string[]): Promise<Input[]> {
  return db.selectFrom("files as f")
    .innerJoin("samples as s", "s.id", "f.sampleId").innerJoin("projects as p", "p.id", "s.projectId")
    .select(["f.name", "f.md5", "s.id as sampleId", "s.name as sampleName", "s.patientId"])
    .select(["p.id as projectId", "p.name as projectName"])
    .where("f.workspaceId", "=", actor.workspaceId).where("f.kind", "=", "input")
    .where(sql<boolean>`${sql.ref(column)} = any(${values}::text[])`)
    .orderBy("f.id", "desc").execute();
}

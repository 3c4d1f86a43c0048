import { join } from "node:path";
import { sql } from "kysely";
import type { Db } from "../db/database.ts";

const PAGE = 5000;

/** One line of JSON in a file of calls. */
export type StoredCall = [
  callId: number,
  variantId: number,
  partOf: number,
  position: number,
  ref: string,
  alt: string,
  isOnGenome: boolean,
];

export interface CallFile {
  contig: string;
  path: string;
}

/** Hands a call set's rows to a task, in a file for each contig, so that it need not hold a genome to sort it. */
export async function writeCallFiles(
  db: Db,
  callSetId: number,
  folder: string,
): Promise<{ files: CallFile[]; rowCount: number }> {
  const paths = new Map<string, string>();
  let rowCount = 0;
  for (let after = { variantId: 0, partOf: 0 };;) {
    const { rows } = await sql<{ contig: string; line: string; variantId: number; partOf: number }>`
      select c.contig, variant_id, part_of, (
        select json_build_array(c.id, variant_id, part_of, position, ref, alt, severity is not null)::text
        from variants where id = variant_id
      ) as line
      from calls c
      where call_set_id = ${callSetId} and (variant_id, part_of) > (${after.variantId}, ${after.partOf})
      order by variant_id, part_of limit ${PAGE}`.execute(db);
    for (const [contig, own] of Map.groupBy(rows, ({ contig }) => contig)) {
      if (!paths.has(contig)) paths.set(contig, join(folder, `${paths.size}.jsonl`));
      await Deno.writeTextFile(paths.get(contig)!, own.map(({ line }) => `${line}\n`).join(""), {
        append: true,
      });
    }
    rowCount += rows.length;
    if (rows.length < PAGE) {
      return { files: [...paths].map(([contig, path]) => ({ contig, path })), rowCount };
    }
    after = rows.at(-1)!;
  }
}

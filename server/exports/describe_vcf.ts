import { sql } from "kysely";
import type { Db } from "../db/database.ts";
import { Refused } from "../errors.ts";
import type { GridSample } from "../variants/grid_scope.ts";
import type { VcfDescription } from "./formats/vcf.ts";

/** What a VCF's header has to declare before the first call is written. */
export async function describeVcf(db: Db, samples: GridSample[]): Promise<VcfDescription> {
  if (samples.length > 1) {
    throw new Refused(
      "invalid",
      "A VCF export holds one sample. Export them one at a time, or in another format.",
    );
  }
  const [{ sampleName, callSetId, filterDescriptions }] = samples;
  const { reference } = await db.selectFrom("callSets").select("reference").where("id", "=", callSetId)
    .executeTakeFirstOrThrow();
  const used = await db.selectFrom("calls").select([
    "contig",
    "filterCodes",
    sql<number>`min(locus)`.as("locus"),
  ])
    .where("callSetId", "=", callSetId).groupBy(["contig", "filterCodes"]).orderBy("locus").execute();
  const lengths = new Map(reference.contigs.map(({ name, length }) => [name, length]));
  const descriptions = new Map(Object.entries(filterDescriptions));
  return {
    sampleName,
    assembly: reference.assembly,
    referenceVersion: reference.version,
    contigs: [...new Set(used.map(({ contig }) => contig))].map((name) => ({
      name,
      length: lengths.get(name),
    })),
    filters: [...new Set(used.flatMap(({ filterCodes }) => filterCodes ?? []))].sort()
      .map((code) => ({ code, description: descriptions.get(code) })),
  };
}

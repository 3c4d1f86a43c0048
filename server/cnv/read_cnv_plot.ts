import type { CnvPlot } from "../../contract/cnv.ts";
import { readTargetRatios } from "../../genomics/cnv/target_ratios.ts";
import { CNV_TARGETS } from "../../genomics/cnv/write_cnv_files.ts";
import type { Actor } from "../accounts/actor.ts";
import type { Db } from "../db/database.ts";
import { Refused } from "../errors.ts";
import { openCatalogue } from "../filters/catalogues.ts";
import { findSample } from "../samples/find_sample.ts";
import type { Services } from "../services.ts";

/** The stored table of a sample's target ratios, if it has one. */
export async function findRatiosKey(db: Db, sampleId: number): Promise<string | undefined> {
  const file = await db.selectFrom("files").select("key").where("sampleId", "=", sampleId)
    .where("kind", "=", "cnv_result").where("name", "like", `%${CNV_TARGETS}`).executeTakeFirst();
  return file?.key;
}

export async function readPlottedGenes(db: Db, sampleId: number): Promise<string[]> {
  const result = await db.selectFrom("cnvResults").select("genes").where("sampleId", "=", sampleId)
    .executeTakeFirst();
  return result?.genes ?? [];
}

export async function readCnvPlot(
  services: Services,
  actor: Actor,
  sampleId: number,
  name: string,
): Promise<CnvPlot> {
  const { db, store } = services;
  const { projectId } = await findSample(db, actor, sampleId, "readResults");
  const key = await findRatiosKey(db, sampleId);
  if (!key) {
    throw new Refused(
      "conflict",
      "This sample's read depth was not compared with others, so there is no plot.",
    );
  }
  const gene = (await readPlottedGenes(db, sampleId)).find((gene) =>
    gene.toUpperCase() === name.toUpperCase()
  );
  if (!gene) throw new Refused("not_found", `No target of this sample lies in ${name}.`);

  const all = (await Array.fromAsync(readTargetRatios(await store.localPath(key), gene))).flat();
  const { contig } = all[0];
  const { reference } = await db.selectFrom("projects as p")
    .innerJoin("workflows as w", "w.id", "p.workflowId")
    .select("w.reference").where("p.id", "=", projectId).executeTakeFirstOrThrow();
  const transcript = (await openCatalogue(services, reference)).genes?.transcriptsOf(gene)[0];
  return {
    gene,
    contig,
    transcript: transcript?.id ?? null,
    strand: transcript?.strand ?? 1,
    // A pseudoautosomal gene is on X and on Y.
    points: all.filter((target) => target.contig === contig).map(({ contig: _contig, genes, ...point }) => ({
      ...point,
      exons: genes.find((place) => place.gene === gene)!.exons,
    })),
  };
}

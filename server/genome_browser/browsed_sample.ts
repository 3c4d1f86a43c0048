import type { Actor } from "../accounts/actor.ts";
import { Refused } from "../errors.ts";
import type { StoredBlob } from "../files/file_store.ts";
import { type Catalogue, openCatalogue } from "../filters/catalogues.ts";
import { findSample } from "../samples/find_sample.ts";
import type { Services } from "../services.ts";

/** A sample with all that its tracks are made from. */
export interface BrowsedSample {
  id: number;
  name: string;
  callSetId: number;
  catalogue: Catalogue;
  targetsKey: string | null;
  /** Absent for an uploaded VCF. */
  bam?: StoredBlob;
  bai?: StoredBlob;
}

export async function findBrowsedSample(
  services: Services,
  actor: Actor,
  sampleId: number,
): Promise<BrowsedSample> {
  const { db } = services;
  const { id, name, callSetId, projectId } = await findSample(db, actor, sampleId, "readResults");
  const { targetsKey, reference } = await db.selectFrom("projects as p").innerJoin(
    "workflows as w",
    "w.id",
    "p.workflowId",
  )
    .select(["w.targetsKey", "w.reference"]).where("p.id", "=", projectId).executeTakeFirstOrThrow();
  const catalogue = await openCatalogue(services, reference);

  const { reference: used } = await db.selectFrom("callSets").select("reference").where("id", "=", callSetId!)
    .executeTakeFirstOrThrow();
  const genome = catalogue.reference.manifest.sources.fasta;
  if (!genome) throw new Refused("conflict", `The reference ${reference} has no genome to draw on.`);
  // Reads drawn on another sequence would show mismatches that are not there.
  if (genome.digest !== used.sources.fasta?.digest) {
    throw new Refused(
      "conflict",
      `The genome of reference ${reference} has changed since this analysis. Run it again.`,
    );
  }

  const files = await db.selectFrom("files").select(["kind", "key", "size", "md5"]).where("sampleId", "=", id)
    .execute();
  const [bam, bai] = ["alignments", "alignments_index"].map((kind) =>
    files.find((file) => file.kind === kind)
  );
  return { id, name, callSetId: callSetId!, catalogue, targetsKey, bam, bai };
}

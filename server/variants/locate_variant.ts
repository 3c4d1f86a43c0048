import { sql } from "kysely";
import type { Annotation } from "../../contract/annotation.ts";
import type { ReferenceManifest } from "../../contract/reference.ts";
import type { Actor } from "../accounts/actor.ts";
import { readAnnotations } from "../call_sets/read_annotations.ts";
import type { Db } from "../db/database.ts";
import { notFound } from "../errors.ts";
import { findSample } from "../samples/find_sample.ts";

export interface LocatedVariant {
  /** Absent outside the reference. */
  annotation: Annotation | null;
  reference: ReferenceManifest;
}

/**
 * A variant as annotated for one sample, by default the latest that has it. Variants are shared by all
 * workspaces, so one that none of the actor's samples has is not found.
 */
export async function locateVariant(
  db: Db,
  actor: Actor,
  { variantId, sampleId }: { variantId: number; sampleId?: number },
): Promise<LocatedVariant> {
  if (sampleId !== undefined) await findSample(db, actor, sampleId, "readResults");
  const { rows: [located] } = await sql<{ reference: ReferenceManifest; annotationVersion: string }>`
    select cs.reference, cs.annotation_version
    from call_sets cs where cs.id = (
      select s.call_set_id from samples s
      where s.workspace_id = ${actor.workspaceId} and ${
    sampleId === undefined ? sql`true` : sql`s.id = ${sampleId}`
  }
        and ${hasVariant(variantId)}
      order by s.call_set_id desc limit 1
    )`.execute(db);
  if (!located) throw notFound("variant", variantId);
  const annotations = await readAnnotations(db, located.annotationVersion, [variantId]);
  return { reference: located.reference, annotation: annotations.get(variantId) ?? null };
}

/** The sample `s` has the variant. `offset 0` keeps it one look-up by key for each sample. */
export function hasVariant(variantId: number): ReturnType<typeof sql<boolean>> {
  return sql`exists (select from calls where call_set_id = s.call_set_id and variant_id = ${variantId} offset 0)`;
}

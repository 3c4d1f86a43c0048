import { sql } from "kysely";
import type { Actor } from "../accounts/actor.ts";
import { SAMPLE_SETS } from "../dashboard/worklists.ts";
import type { Db } from "../db/database.ts";
import { onePage, type Paged } from "../db/one_page.ts";
import { CLINVAR_PATHOGENIC } from "../variants/class_sql.ts";
import { PATIENT_NAME } from "./find_carriers.ts";
import { CLASSIFIED } from "./find_variants.ts";

/** A call, with whose it is. */
export interface LabCall {
  variantId: number;
  contig: string;
  position: number;
  ref: string;
  alt: string;
  gene: string | null;
  transcript: string | null;
  hgvsc: string | null;
  hgvsp: string | null;
  genotype: string | null;
  clinvarValue: number | null;
  projectId: number;
  projectName: string;
  sampleId: number;
  sampleName: string;
  status: number;
  patientId: number | null;
  patientName: string | null;
}

/** The calls in open cases that ClinVar rates pathogenic or likely so, and the lab has not classified. */
export function newPathogenicCalls(db: Db, actor: Actor, page: number): Promise<Paged<LabCall>> {
  const calls = db.selectFrom("samples as s")
    .innerJoin("projects as p", "p.id", "s.projectId").innerJoin("workflows as w", "w.id", "p.workflowId")
    .innerJoin("calls as c", "c.callSetId", "s.callSetId").innerJoin("variants as v", "v.id", "c.variantId")
    .leftJoin(
      "variantClasses as k",
      (join) =>
        join.onRef("k.variantId", "=", "c.variantId").onRef("k.workspaceId", "=", "s.workspaceId")
          .onRef("k.analysisType", "=", "w.analysisType"),
    )
    .leftJoin("patients as t", "t.id", "s.patientId")
    .select([
      "c.variantId",
      "c.contig",
      "v.position",
      "v.ref",
      "v.alt",
      "c.gene",
      "c.transcript",
      "c.hgvsc",
      "c.hgvsp",
    ])
    .select(["c.genotype", "c.clinvarValue"])
    .select([
      "s.projectId",
      "p.name as projectName",
      "s.id as sampleId",
      "s.name as sampleName",
      "s.status",
      "s.patientId",
    ])
    .select(PATIENT_NAME.as("patientName"))
    .where("s.workspaceId", "=", actor.workspaceId).where(SAMPLE_SETS.open)
    .where(sql<boolean>`${CLINVAR_PATHOGENIC} and not ${CLASSIFIED}`)
    .orderBy("c.clinvarWeight")
    .orderBy("c.locus").orderBy("c.variantId").orderBy("s.id").orderBy("c.id");
  return onePage(calls, page);
}

import { type RawBuilder, sql } from "kysely";
import type { AmpTier } from "../../contract/tiers.ts";
import type { SearchField } from "../../contract/variant_grid.ts";
import type { Actor } from "../accounts/actor.ts";
import { SAMPLE_SETS } from "../dashboard/worklists.ts";
import type { Db } from "../db/database.ts";
import { onePage, type Paged } from "../db/one_page.ts";
import { CLINVAR_PATHOGENIC } from "../variants/class_sql.ts";
import { parsePlace } from "../variants/parse_place.ts";
import { searchSql } from "../variants/search_sql.ts";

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
  classA: number | null;
  classB: number | null;
  tier: AmpTier | null;
  projectId: number;
  projectName: string;
  sampleId: number;
  sampleName: string;
  status: number;
  patientId: number | null;
  patientName: string | null;
}

export type CallSearch = { text: string } | { which: "newPathogenic" | "classified" };

const CLASSIFIED = sql<boolean>`(coalesce(k.class_a, k.class_b) is not null or k.tier is not null)`;

/** Searches the current calls of all the workspace's analysed samples. The most pathogenic come first. */
export function findCalls(db: Db, actor: Actor, search: CallSearch, page: number): Promise<Paged<LabCall>> {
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
    .select(["c.genotype", "c.clinvarValue", "k.classA", "k.classB", "k.tier"])
    .select([
      "s.projectId",
      "p.name as projectName",
      "s.id as sampleId",
      "s.name as sampleName",
      "s.status",
      "s.patientId",
    ])
    .select(sql<string | null>`nullif(concat_ws(' ', t.surname, t.name), '')`.as("patientName"))
    .where("s.workspaceId", "=", actor.workspaceId).where(SAMPLE_SETS.finished).where(condition(search))
    .orderBy(sql`greatest(k.class_a, k.class_b) desc nulls last`).orderBy("c.clinvarWeight")
    .orderBy("c.locus").orderBy("c.variantId").orderBy("s.id").orderBy("c.id");
  return onePage(calls, page);
}

function condition(search: CallSearch): RawBuilder<boolean> {
  if ("text" in search) return sql`c.part_of = 0 and ${searchSql(fieldOf(search.text), search.text)}`;
  if (search.which === "classified") return CLASSIFIED;
  return sql`${SAMPLE_SETS.open} and ${CLINVAR_PATHOGENIC} and not ${CLASSIFIED}`;
}

function fieldOf(text: string): SearchField {
  if (/^rs\d+\b/i.test(text)) return "dbsnp";
  if (/^COS[MV]\d/i.test(text)) return "cosmic";
  // A symbol such as NKX2-5 has the shape of a place.
  return text.includes(":") || (/^(chr|\d|[XY]\W|MT?\W\d+\W)/i.test(text) && parsePlace(text))
    ? "position"
    : "gene";
}

import { sql } from "kysely";
import type { CnvRow } from "../../contract/cnv.ts";
import type { CnvFinding, NamedCnv } from "../../contract/cnv_findings.ts";
import { cnvLabel } from "../../contract/cnv_label.ts";
import type { CnvKind } from "../../contract/cnv_words.ts";
import { SELECTION_STATE } from "../../contract/variant_grid.ts";
import type { Actor } from "../accounts/actor.ts";
import { userName } from "../accounts/profile.ts";
import { listCnvs } from "../cnv/list_cnvs.ts";
import type { Db } from "../db/database.ts";
import { Refused } from "../errors.ts";

export interface CnvFindings {
  cnvs: CnvFinding[];
  /** Preselected, but not called by the latest analysis. */
  lost: NamedCnv[];
}

interface Chosen {
  sampleId: number;
  cnvId: number;
  signed: boolean;
  kind: CnvKind;
  coordinates: string;
}

const keyOf = ({ sampleId, cnvId }: { sampleId: number; cnvId: number }): string => `${sampleId} ${cnvId}`;

/** The caller has checked that it may read the samples' results. */
export async function listCnvFindings(db: Db, actor: Actor, sampleIds: number[]): Promise<CnvFindings> {
  const rows = await listCnvs(db, actor, sampleIds);
  const chosen = await loadChosen(db, sampleIds);
  const classes = rows.length === 0 ? [] : await db.selectFrom("cnvClasses as c")
    .select(["sampleId", "cnvId", "slot", "value", "note", userName("c.userId").as("user")])
    .where("sampleId", "in", sampleIds).execute();
  const [chosenOf, classesOf] = [Map.groupBy(chosen, keyOf), Map.groupBy(classes, keyOf)];

  const cnvs = rows.map((row): CnvFinding => {
    const [preselected, signed] = [false, true].map((signed) =>
      chosenOf.get(keyOf(row))?.some((one) => one.signed === signed) ?? false
    );
    const [a, b] = ["A", "B"].map((slot) => classesOf.get(keyOf(row))?.find((one) => one.slot === slot));
    return {
      ...row,
      selectionState: SELECTION_STATE[signed ? "signedOut" : preselected ? "preselected" : "none"],
      preselected,
      classA: a?.value ?? null,
      classAUser: a?.user ?? null,
      classANote: a?.note ?? null,
      classB: b?.value ?? null,
      classBUser: b?.user ?? null,
      classBNote: b?.note ?? null,
    };
  });
  const called = new Set(rows.map(keyOf));
  const lost = chosen.filter((one) => !one.signed && !called.has(keyOf(one)))
    .map(({ sampleId, cnvId, kind, coordinates }) => ({
      sampleId,
      cnvId,
      label: cnvLabel({ cnvKind: kind, coordinates, geneDetails: [] }),
    }));
  return { cnvs, lost };
}

/** Those of a sample's CNVs that have these ids. One that the sample lacks is refused. */
export function pickCnvs<Row extends CnvRow>(rows: Row[], cnvIds: number[], sampleName: string): Row[] {
  const called = new Set(rows.map(({ cnvId }) => cnvId));
  const missing = cnvIds.find((cnvId) => !called.has(cnvId));
  if (missing !== undefined) throw new Refused("not_found", `Sample ${sampleName} has no CNV ${missing}.`);
  return rows.filter(({ cnvId }) => cnvIds.includes(cnvId));
}

async function loadChosen(db: Db, sampleIds: number[]): Promise<Chosen[]> {
  const ids = sql.join(sampleIds);
  const { rows } = await sql<Chosen>`
    select sample_id, v.id as cnv_id, signed, v.kind, v.contig || ':' || first_base || '-' || last_base as coordinates
    from (
      select sample_id, finding_id, false as signed from preselections where sample_id in (${ids}) and kind = 'cnv'
      union all
      select sample_id, finding_id, true from sign_outs o join signed_findings f on f.sign_out_id = o.id
      where sample_id in (${ids}) and reset_at is null and kind = 'cnv'
    ) chosen join cnvs v on v.id = finding_id order by sample_id, v.id`.execute(db);
  return rows;
}

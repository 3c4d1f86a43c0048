import { sql } from "kysely";
import type { Db } from "../db/database.ts";

export interface SelectedVariant {
  sampleId: number;
  variantId: number;
  /** Absent where the sample's current run does not call the variant. */
  callId: number | null;
}

export interface Selection {
  preselected: SelectedVariant[];
  /** In the sign-out in force. */
  signedOut: SelectedVariant[];
}

export async function loadSelection(db: Db, samples: { sampleId: number }[]): Promise<Selection> {
  const ids = sql.join(samples.map(({ sampleId }) => sampleId));
  const { rows } = await sql<SelectedVariant & { signed: boolean }>`
    select chosen.sample_id, finding_id as variant_id, signed,
      (select id from calls where call_set_id = s.call_set_id and variant_id = finding_id order by part_of limit 1)
        as call_id
    from (
      select sample_id, finding_id, false as signed from preselections where sample_id in (${ids}) and kind = 'variant'
      union all
      select sample_id, finding_id, true from sign_outs o join signed_findings f on f.sign_out_id = o.id
      where sample_id in (${ids}) and reset_at is null and kind = 'variant'
    ) chosen join samples s on s.id = chosen.sample_id`.execute(db);
  return {
    preselected: rows.filter(({ signed }) => !signed),
    signedOut: rows.filter(({ signed }) => signed),
  };
}

export function callIds(selected: SelectedVariant[]): number[] {
  return selected.flatMap(({ callId }) => callId ?? []);
}

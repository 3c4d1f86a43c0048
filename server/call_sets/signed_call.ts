import { type RawBuilder, sql } from "kysely";

/** The sign-out in force of the sample `s` holds its call `c`, or the MNV of which that call is a base. */
export const IS_SIGNED_CALL: RawBuilder<boolean> = sql`exists (
  select from sign_outs o join signed_findings f on f.sign_out_id = o.id
  where o.sample_id = s.id and o.reset_at is null and f.kind = 'variant' and f.finding_id in (c.variant_id, c.part_of)
)`;

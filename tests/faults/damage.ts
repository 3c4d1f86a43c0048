import assert from "node:assert/strict";
import { CHECKS } from "./checks.ts";
import { exportAll } from "./exports.ts";

const run = (statement) => (site) => site.rows(statement);

async function changeOneByte(site) {
  const [{ key }] = await site.rows("select key from files where kind = 'input' limit 1");
  using file = Deno.openSync(`${site.dataDir}/files/${key.slice(0, 2)}/${key}`, { write: true });
  file.writeSync(Uint8Array.of(0));
}

/** Each with the starts of the names of the checks that must notice. */
const DAMAGE = [
  [changeOneByte, "uploads are whole", "readout doctor"],
  [run("update carrier_counts set carriers[9] = carriers[9] + 1"), "in-house counts"],
  [run("delete from calls where id = (select min(id) from calls)"), "each sample's calls", "no call or"],
  [run("delete from class_changes"), "QC and classes", "every write has"],
  [run("delete from signed_findings; delete from sign_outs where reset_at is not null"), "sign-outs and"],
  [run("update pgboss.job set state = 'failed' where name = 'analysis'"), "no job is"],
];

/** Spoils a sound lab, to show that the checks can fail. */
export async function assertDamageIsFound(lab) {
  for (const [spoil, ...noticers] of DAMAGE) {
    await spoil(lab.site);
    const exports = await exportAll(lab.staff.api, lab.staff.projects);
    for (const start of noticers) {
      const [name, check] = Object.entries(CHECKS).find(([name]) => name.startsWith(start));
      await assert.rejects(async () => await check({ ...lab, exports }), `Unnoticed by: ${name}`);
    }
  }
}

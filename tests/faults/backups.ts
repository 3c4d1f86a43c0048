import assert from "node:assert/strict";
import { ApiClient } from "../../client/api_client.ts";
import { until } from "../support/test_server.ts";
import { assertUploads } from "./checks.ts";
import { assertSameCalls, exportAll } from "./exports.ts";
import { Installation } from "./installation.ts";

/** A backup, with the writes that were acknowledged before it began. One that a fault ends is begun again. */
export function backUp({ site, staff }, name) {
  const folder = `${site.folder}/backup-${name}`;
  let tries = 0;
  return until(async () => {
    const writes = [...staff.ledger.writes];
    const printed = await site.command("backup", "--json", folder).catch((error) => {
      if (++tries === 10) throw error;
    });
    return printed && { ...JSON.parse(printed), writes };
  }, 900);
}

/** Restores a backup to a PostgreSQL server and a folder of its own, and gives the exports from there. */
export async function assertRestores({ site, staff, undisturbed }, { folder, writes, audit }) {
  await using stack = new AsyncDisposableStack();
  const copy = await Installation.create(stack, `${folder}-restored`);
  await copy.command("restore", folder);
  await copy.start("server", ["--no-worker"]);
  const api = new ApiClient({ origin: copy.url, headers: { Authorization: site.owner.token } });
  const of = (action) => writes.filter((write) => write.action === action);

  await assertUploads(api, of("upload"));
  for (const { answer: { signOutId } } of of("sign-out")) {
    const pdf = async (api) => await (await api.fetch("GET /sign_out_report", { signOutId })).bytes();
    assert.deepEqual(await pdf(api), await pdf(staff.api));
  }
  const { sampleId, variantId } = staff.finding;
  const { classVersion } = await api.call("GET /change_interpretation", { sampleId, variantId });
  assert.ok(classVersion >= of("classify").at(-1).answer.classVersion);
  // A sample that is run again shows its calls only when that ends, which takes a worker.
  const exports = await exportAll(api, staff.projects);
  assert.ok(exports.has(staff.finding.sampleName));
  assertSameCalls(exports, staff.contentOf, undisturbed);
  for (const one of [api, staff.api]) {
    assert.equal((await one.call("GET /admin/audit_check", { head: audit.head })).problem, null);
  }
  await copy.command("doctor", "--checksums");
  return exports;
}

import assert from "node:assert/strict";
import { sql } from "kysely";
import { filesUnder, smallLab } from "../../tests/support/small_lab.ts";
import { storeSteps } from "../../tests/support/store_steps.ts";
import { startTestServer, storedKeys } from "../../tests/support/test_server.ts";
import { KEY_COLUMNS, namedKeys } from "./named_keys.ts";

/** Columns with "key" in their name that keep no file alive. */
const OTHER_KEYS = [
  "acmg_settings.genebe_key",
  "export_choices.column_keys",
  "patients.name_key",
  "patients.surname_key",
  "site_sets.targets_key",
  "stored_files.key",
  "throttle_entries.key",
];

Deno.test("a folder store", async (t) => {
  await using server = await startTestServer({ READOUT_S3_URL: "" });
  const { db } = server.services;
  await storeSteps(t, server, await (await smallLab(server.dataDir)).project(server.owner, "Store"));

  await t.step("it holds just what rows name", async () => {
    assert.deepEqual(await storedKeys(server), (await namedKeys(db)).map(({ key }) => key).sort());
    assert.deepEqual(filesUnder(`${server.dataDir}/uploads`), []);
  });

  await t.step("every column that holds a key is listed, and has its trigger", async () => {
    const names = async (query) => (await query.execute(db)).rows.map(({ name }) => name).sort();
    const listed = KEY_COLUMNS.map((column) => column.join(".")).sort();
    const columns = await names(sql`
      select table_name || '.' || column_name as name from information_schema.columns
      where table_schema = 'public' and column_name ~ '(^|_)keys?$'`);
    assert.deepEqual(columns.filter((name) => !OTHER_KEYS.includes(name)), listed);
    const tracked = await names(sql`
      select event_object_table || '.' || substring(action_statement from '''(.*)''') as name
      from information_schema.triggers where action_statement like '%track_stored_file%'
      group by name having count(*) = 3`);
    assert.deepEqual(tracked, listed);
  });
});

import { sql } from "kysely";
import assert from "node:assert/strict";
import { ROLE } from "../../contract/roles.ts";
import { assertRefused } from "../../tests/support/assert_refused.ts";
import { runCli } from "../../tests/support/run_cli.ts";
import { EMBEDDED, startTestServer } from "../../tests/support/test_server.ts";
import { recordEvent } from "./record_event.ts";

Deno.test("the audit log", async (t) => {
  await using server = await startTestServer({ ...EMBEDDED, READOUT_TIME_ZONE: "Europe/Prague" });
  const { owner, services: { db } } = server;
  const [analyst, stranger] = [await server.member(ROLE.analyst), await server.stranger()];
  const search = (input, { api } = owner) => api.call("GET /audit", input);
  const actions = async (input, who) => (await search(input, who)).events.map(({ action }) => action);
  await recordEvent(db, analyst.actor, "patient.open", { patientId: 77 });
  await recordEvent(db, owner.actor, "variant.export_csv", { sampleIds: [76, 77] });

  await t.step("is searched by user, action and object", async () => {
    const { events: [event], users } = await search({ userId: analyst.actor.userId });
    assert.deepEqual([event.email, event.words, event.details], [
      analyst.email,
      "Patient card opened",
      "patient 77",
    ]);
    assert.deepEqual(users.map(({ email }) => email), [owner.email, analyst.email]);
    assert.equal((await search({ action: "user.sign_in" })).total, 2);
    assert.deepEqual(await actions({ objectId: 77 }), ["variant.export_csv", "patient.open"]);
    assert.deepEqual(await actions({ objectId: 77, objectKind: "sample" }), ["variant.export_csv"]);
    assert.deepEqual(await actions({ objectKind: "patient" }), ["patient.open"]);
    assert.deepEqual(await actions({ objectId: 77, pageSize: 1, page: 2 }), ["patient.open"]);
  });

  await t.step("a day is one of the server's time zone", async () => {
    for (
      const createdAt of [
        "2020-06-30T21:59:59Z",
        "2020-06-30T22:00:00Z",
        "2020-07-01T21:59:59Z",
        "2020-07-01T22:00:00Z",
      ]
    ) {
      await db.insertInto("auditEvents").values({
        workspaceId: 1,
        action: "demo.create",
        ids: sql`'{}'`,
        createdAt,
      }).execute();
    }
    const { events } = await search({ from: "2020-07-01", to: "1. 7. 2020" });
    assert.deepEqual(events.map(({ created }) => created), [
      "2020-07-01T21:59:59.000Z",
      "2020-06-30T22:00:00.000Z",
    ]);
    for (const query of ["from=2020-02-30", "from=2021-01-01&to=2020-01-01", "object_id=x", "perPage=0"]) {
      await assertRefused(owner.raw("GET", `/ra/audit?${query}`), 400);
    }
  });

  await t.step("is for owners, and shows nothing of another workspace", async () => {
    for (const path of ["/ra/audit", "/ra/audit_export"]) await assertRefused(analyst.raw("GET", path), 403);
    assert.deepEqual(await actions({ objectId: 77 }, stranger), []);
    assert.deepEqual(await actions({ userId: owner.actor.userId }, stranger), []);
    const csv = await (await stranger.raw("GET", "/ra/audit_export?id_subject=1")).text();
    assert.doesNotMatch(csv, /admin@|member1@|patient/);
  });

  await t.step("the administrator's log holds only what belongs to no workspace", async () => {
    await recordEvent(db, {}, "registration.create", { registrationId: 1 });
    const { events } = await owner.api.call("GET /admin/audit", {});
    assert.deepEqual(events.map(({ action }) => action), ["registration.create"]);
    assert.match(
      await (await owner.api.fetch("GET /admin/audit_export", {})).text(),
      /Registration received/,
    );
    for (const path of ["audit", "audit_export", "audit_check"]) {
      await assertRefused(stranger.raw("GET", `/ra/admin/${path}`), 403);
    }
  });

  await t.step("an export holds every event once, no formula, and is itself an event", async () => {
    await sql`insert into audit_events (workspace_id, action, ids)
      select 1, 'file.download', jsonb_build_object('fileId', n) from generate_series(1, 1200) n`.execute(db);
    const { userId } = await owner.api.call("POST /members", {
      email: "=1+1@example.org",
      roleLevel: ROLE.guest,
    });
    await recordEvent(db, { userId, workspaceId: 1 }, "user.sign_in");
    const csv = await (await owner.api.fetch("GET /audit_export", {})).text();
    const lines = csv.trimEnd().split("\r\n").slice(1);
    assert.equal(new Set(lines).size, (await search({})).total);
    assert.equal(lines.length, new Set(lines).size);
    assert.match(lines[0], /admin@example.org,audit.export,Audit log exported/);
    assert.match(lines[1], /,'=1\+1@example.org,/);
  });

  await t.step("a folder that a server holds is verified through that server", async () => {
    const environment = { READOUT_DATA: server.dataDir, READOUT_URL: server.url, READOUT_TOKEN: owner.token };
    const held = await runCli(["audit", "verify"], environment);
    assert.equal(held.code, 1);
    assert.match(held.stderr, /A running Readout holds .* --server/);
    const asked = await runCli(["audit", "verify", "--server", "--json"], environment);
    assert.equal(asked.code, 0, asked.stderr);
    assert.ok(JSON.parse(asked.stdout).checked > 1200);
  });
});

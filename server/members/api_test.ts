import assert from "node:assert/strict";
import { ROLE } from "../../contract/roles.ts";
import { assertRefused } from "../../tests/support/assert_refused.ts";
import { startTestServer } from "../../tests/support/test_server.ts";

Deno.test("members", async (t) => {
  await using server = await startTestServer();
  const { owner } = server;
  const [analyst, stranger] = [await server.member(ROLE.analyst), await server.stranger()];
  const { userId } = analyst.actor;
  const list = async ({ api } = owner) => (await api.call("GET /members", {})).members;
  const changes = [["PUT", "/ra/members"], ["DELETE", "/ra/members"], ["POST", "/ra/member_invitation"]];
  const body = { id_user: userId, id_biorole: ROLE.owner, email: "new@example.org" };

  await t.step("only owners manage them, and only their own", async () => {
    await assertRefused(analyst.raw("GET", "/ra/members"), 403);
    await assertRefused(analyst.raw("POST", "/ra/members", body), 403);
    for (const [method, path] of changes) {
      await assertRefused(analyst.raw(method, path, body), 403);
      await assertRefused(stranger.raw(method, path, body), 404);
    }
    assert.deepEqual((await list(stranger)).map(({ email }) => email), [stranger.email]);
  });

  await t.step("an invitation looks the same whether or not the address has an account", async () => {
    const seen = [];
    for (const email of [stranger.email, "new@example.org"]) {
      const { userId, message } = await owner.api.call("POST /members", {
        email,
        roleLevel: ROLE.owner,
        firstName: "A",
      });
      const again = await owner.api.call("POST /member_invitation", { userId });
      const twice = await assertRefused(owner.raw("POST", "/ra/members", { email, id_biorole: 1 }), 409);
      const member = (await list()).find((member) => member.email === email);
      seen.push(JSON.stringify([message, again, twice, { ...member, userId: 0 }]).replaceAll(email, ""));
    }
    assert.equal(seen[0], seen[1]);
    assert.equal((await owner.api.call("GET /admin/outbox", {})).mails.length, 4);
  });

  await t.step("bad addresses, roles and applications are refused", async () => {
    for (const bad of [{ email: "nobody" }, { id_biorole: 10 }, { apps: [] }, { apps: ["chat"] }]) {
      await assertRefused(
        owner.raw("POST", "/ra/members", { ...body, email: "other@example.org", ...bad }),
        400,
      );
    }
  });

  await t.step("the last owner stays, however many more are invited", async () => {
    const self = { id_user: owner.actor.userId, id_biorole: ROLE.analyst };
    for (const method of ["PUT", "DELETE"]) await assertRefused(owner.raw(method, "/ra/members", self), 409);
  });

  await t.step("a change counts at once, and is audited", async () => {
    await owner.api.call("PUT /members", { userId, roleLevel: ROLE.viewer, apps: ["fastras"] });
    const { roleLevel, apps } = await analyst.api.call("GET /load_profile", {});
    assert.deepEqual([roleLevel, apps.fastras, apps.gens], [ROLE.viewer, true, false]);
    const { events: [{ details }] } = await owner.api.call("GET /audit", { action: "member.change" });
    assert.equal(
      details,
      `user ${userId} (${analyst.email}) · role viewer · applications Fastgen · earlier role analyst`,
    );
  });

  await t.step("a removal ends sign-ins and personal tokens at once", async () => {
    const { token } = await analyst.api.call("POST /api_tokens", { name: "pipeline" });
    await owner.api.call("DELETE /members", { userId });
    for (const Authorization of [analyst.token, token]) {
      await assertRefused(fetch(`${server.url}/ra/projects`, { headers: { Authorization } }), 401);
    }
  });

  await t.step("of two owners who leave at once, one stays", async () => {
    const second = await server.member(ROLE.owner, stranger.actor.workspaceId);
    const outcomes = await Promise.allSettled(
      [stranger, second].map(({ api, actor }) => api.call("DELETE /members", { userId: actor.userId })),
    );
    assert.deepEqual(outcomes.map(({ status }) => status).sort(), ["fulfilled", "rejected"]);
  });
});

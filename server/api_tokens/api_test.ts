import assert from "node:assert/strict";
import { ROLE } from "../../contract/roles.ts";
import { assertRefused } from "../../tests/support/assert_refused.ts";
import { runCli } from "../../tests/support/run_cli.ts";
import { startTestServer } from "../../tests/support/test_server.ts";

Deno.test("personal API tokens", async (t) => {
  await using server = await startTestServer();
  const { owner, services: { db } } = server;
  const guest = await server.member(ROLE.guest);
  const list = async ({ api } = owner) => (await api.call("GET /api_tokens", {})).tokens;
  const send = (token, method, path, body) =>
    fetch(`${server.url}/ra${path}`, {
      method,
      headers: { Authorization: token },
      body: body && JSON.stringify(body),
    });
  const { token, tokenId } = await owner.api.call("POST /api_tokens", { name: "Sequencer", days: 7 });

  await t.step("one works as READOUT_TOKEN, shows its last use, and is never shown again", async () => {
    assert.equal((await list())[0].lastUsedAt, null);
    const { code, stderr } = await runCli(["projects", "--json"], {
      READOUT_URL: server.url,
      READOUT_TOKEN: token,
    });
    assert.equal(code, 0, stderr);
    const [listed, ...others] = await list();
    assert.deepEqual([listed.name, Boolean(listed.lastUsedAt), others], ["Sequencer", true, []]);
    assert.ok(!JSON.stringify([listed, await db.selectFrom("tokens").selectAll().execute()]).includes(token));
  });

  await t.step("it cannot widen its own reach", async () => {
    const body = {
      name: "More",
      token_id: tokenId,
      email: "a@example.org",
      id_biorole: 9,
      id_user: guest.actor.userId,
    };
    for (const path of ["/api_tokens", "/admin/workspaces"]) {
      await assertRefused(send(token, "GET", path), 403);
    }
    for (
      const call of [
        "POST /api_tokens",
        "DELETE /api_tokens",
        "POST /members",
        "PUT /members",
        "DELETE /members",
        "POST /member_invitation",
      ]
    ) await assertRefused(send(token, ...call.split(" "), body), 403, call);
  });

  await t.step("it has its user's role, and nobody else sees or revokes it", async () => {
    assert.deepEqual(await list(guest), []);
    await assertRefused(guest.raw("DELETE", "/ra/api_tokens", { token_id: tokenId }), 404);
    const own = await guest.api.call("POST /api_tokens", { name: "Mine" });
    await assertRefused(send(own.token, "GET", "/members"), 403);
  });

  await t.step("it needs a name, and lasts a year at most", async () => {
    for (const bad of [{ name: " " }, { name: "a", days: 0 }, { name: "a", days: 366 }]) {
      await assertRefused(owner.raw("POST", "/ra/api_tokens", bad), 400);
    }
  });

  await t.step("it ends when revoked or expired", async () => {
    await owner.api.call("DELETE /api_tokens", { tokenId });
    await assertRefused(send(token, "GET", "/projects"), 401);
    const old = await owner.api.call("POST /api_tokens", { name: "Old" });
    await db.updateTable("tokens").set({ expiresAt: "2020-01-01" }).where("id", "=", old.tokenId).execute();
    await assertRefused(send(old.token, "GET", "/projects"), 401);
    assert.deepEqual((await list()).map(({ expired }) => expired), [true]);
    assert.equal((await owner.api.call("GET /audit", { objectKind: "token", objectId: tokenId })).total, 2);
  });
});

import assert from "node:assert/strict";
import { WORKSPACE_HEADER } from "../../contract/headers.ts";
import { ROLE } from "../../contract/roles.ts";
import { assertRefused } from "../../tests/support/assert_refused.ts";
import { ADMIN, signIn, startTestServer } from "../../tests/support/test_server.ts";
import { createWorkspace } from "./create_accounts.ts";

Deno.test("signing in", async (t) => {
  await using server = await startTestServer();
  const { owner, url, services: { db } } = server;
  const logIn = (credentials) =>
    fetch(`${url}/ra/login`, { method: "POST", body: JSON.stringify(credentials) });
  const call = (path, headers, body) =>
    fetch(`${url}/ra${path}`, { headers, ...body && { method: "POST", body: JSON.stringify(body) } });
  const assertAllowed = async (answer) => {
    const response = await answer;
    assert.equal(response.status, 200, await response.text());
  };

  await t.step("says the same for a wrong password as for an unknown address", async () => {
    for (const wrong of [{ password: "guess" }, { password: "" }, { email: "nobody@example.org" }]) {
      assert.equal(
        await assertRefused(logIn({ ...ADMIN, ...wrong }), 401),
        "Please provide valid login credentials.",
      );
    }
  });

  await t.step("takes the address in any case, and the token bare or after Bearer", async () => {
    const { token, user } = await (await logIn({ ...ADMIN, email: " Admin@Example.org " })).json();
    assert.equal(user.email, ADMIN.email);
    await assertAllowed(call("/load_profile", { Authorization: token }));
    await assertAllowed(call("/load_profile", { Authorization: `Bearer ${token}` }));
  });

  await t.step("stores neither token nor password as it is", async () => {
    const rows = await Promise.all(
      ["tokens", "users"].map((table) => db.selectFrom(table).selectAll().execute()),
    );
    for (const secret of [owner.token, ADMIN.password]) assert.ok(!JSON.stringify(rows).includes(secret));
  });

  await t.step("signing out revokes that token alone", async () => {
    const second = await signIn(url);
    await second.api.call("GET /logout", {});
    await assertRefused(second.raw("GET", "/ra/projects"), 401);
    await assertAllowed(owner.raw("GET", "/ra/projects"));
  });

  await t.step("access ends when the role is removed, and the sign-in when it expires", async () => {
    const { raw, actor: { userId } } = await server.member(ROLE.analyst);
    await db.deleteFrom("roles").where("userId", "=", userId).execute();
    await assertRefused(raw("GET", "/ra/projects"), 401);
    await db.updateTable("tokens").set({ expiresAt: new Date(Date.now() - 1).toISOString() })
      .where("userId", "=", userId).execute();
    assert.match(await assertRefused(raw("GET", "/ra/load_profile"), 401), /expired/);
  });

  const Cookie = `readout_token=${owner.token}`;
  const [first] = (await owner.api.call("GET /join_subject", {})).roles;

  await t.step("a change by cookie must come from our own pages", async () => {
    const change = (headers) => call("/join_subject", { Cookie, ...headers }, { id_role: first.roleId });
    await assertAllowed(change({ Origin: url }));
    await assertAllowed(
      change({ "Origin": "https://behind-a-proxy.example", "Sec-Fetch-Site": "same-origin" }),
    );
    for (
      const headers of [{}, { Origin: "null" }, { Origin: "https://other.example" }, {
        "Sec-Fetch-Site": "same-site",
      }]
    ) {
      assert.match(await assertRefused(change(headers), 403), /did not come from a Readout page/);
    }
    await assertRefused(call("/logout", { Cookie, "Sec-Fetch-Site": "cross-site" }), 403);
    await assertAllowed(call("/projects", { Cookie }));
  });

  await t.step("a proxy's own Basic authorization does not hide the cookie, nor lift its check", async () => {
    const headers = { Cookie, Authorization: `Basic ${btoa("lab:door")}` };
    await assertAllowed(call("/projects", headers));
    const foreign = { ...headers, Origin: "https://other.example" };
    await assertRefused(call("/join_subject", foreign, { id_role: first.roleId }), 403);
  });

  await t.step("changing workspace moves one token, and a stale tab is refused", async () => {
    const script = await signIn(url);
    const workspaceId = await createWorkspace(db, "Second laboratory");
    const { id: roleId } = await db.insertInto("roles")
      .values({ userId: owner.actor.userId, workspaceId, level: ROLE.analyst }).returning("id")
      .executeTakeFirst();
    await owner.api.call("POST /join_subject", { roleId });

    const workspaceOf = async ({ api }) => (await api.call("GET /load_profile", {})).workspace.workspaceId;
    assert.deepEqual([await workspaceOf(owner), await workspaceOf(script)], [workspaceId, first.workspaceId]);
    const staleTab = { Cookie, Origin: url, [WORKSPACE_HEADER]: String(first.workspaceId) };
    const project = { np_id_workflow: 1, np_id_st: 1 };
    assert.match(await assertRefused(call("/projects", staleTab, project), 409), /another tab/);
  });

  await t.step("another user's role cannot be joined", async () => {
    const stranger = await server.stranger();
    await assertRefused(stranger.raw("POST", "/ra/join_subject", { id_role: first.roleId }), 404);
  });
});

import assert from "node:assert/strict";
import { API } from "../../contract/api/api.ts";
import { ROLE } from "../../contract/roles.ts";
import { assertRefused } from "../../tests/support/assert_refused.ts";
import { smallLab } from "../../tests/support/small_lab.ts";
import { startTestServer } from "../../tests/support/test_server.ts";
import { findPages } from "./page_routes.tsx";

Deno.test("the API", async (t) => {
  await using server = await startTestServer();
  const { owner, url } = server;
  const document = await (await fetch(`${url}/ra/openapi.json`)).json();
  const calls = Object.entries(document.paths).flatMap(([template, methods]) =>
    Object.entries(methods).map(([method, operation]) => ({
      name: `${method.toUpperCase()} ${template.replace("/ra", "")}`,
      method: method.toUpperCase(),
      path: template.replace(/\{\w+\}/g, "1"),
      access: operation["x-access"],
      fields: [
        ...operation.parameters.map(({ name }) => name),
        ...Object.keys(operation.requestBody?.content["application/json"]?.schema.properties ?? {}),
      ],
    }))
  );
  const send = (user, { method, path }, fields) =>
    method === "GET"
      ? user.raw(method, `${path}?${new URLSearchParams(fields)}`)
      : user.raw(method, path, fields);

  await t.step("describes every call, and opens only the ways in to the public", () => {
    const names = calls.map(({ name }) => name);
    assert.deepEqual(Object.keys(API).filter((call) => !names.includes(call)), []);
    assert.deepEqual(calls.filter(({ access }) => access === "public").map(({ name }) => name), [
      "POST /login",
      "PATCH /login",
      "GET /verify_token",
      "POST /registration",
    ]);
  });

  await t.step("refuses every other call to an anonymous caller, under /ra and /pv", async () => {
    for (const { name, method, path } of calls.filter(({ access }) => access !== "public")) {
      await assertRefused(fetch(url + path, { method }), 401, name);
      const headers = { Authorization: "Bearer made-up", RouterApp: "gens" };
      await assertRefused(fetch(url + path.replace("/ra", "/pv"), { method, headers }), 401, name);
    }
  });

  await t.step("refuses every call below its role, and none at it", async () => {
    for (const level of Object.values(ROLE)) {
      const member = await server.member(level);
      for (const call of calls.filter(({ access }) => typeof access === "number")) {
        const response = await send(member, call, {});
        const label = `${call.name} at level ${level}`;
        if (level < call.access) {
          assert.match(await assertRefused(response, 403, label), /needs the \w+ role/);
        } else if (response.ok) await response.body?.cancel();
        else {
          assert.ok(
            ![401, 403].includes(response.status) && response.status < 500,
            `${label}: ${response.status}`,
          );
          await assertRefused(response, response.status, label);
        }
      }
    }
  });

  await t.step("keeps the provider's calls from a workspace's owner", async () => {
    const member = await server.member(ROLE.owner);
    for (const call of calls.filter(({ access }) => access === "admin")) {
      assert.match(await assertRefused(send(member, call, {}), 403, call.name), /administrator/);
    }
  });

  await t.step("sends an anonymous visitor from every closed page to sign-in", async () => {
    for (const { path } of (await findPages()).filter(({ handler }) => handler.access !== "public")) {
      const response = await fetch(url + path.replace(/:\w+/g, "1"), { redirect: "manual" });
      await response.body?.cancel();
      assert.match(response.headers.get("Location") ?? "", /^\/welcome\?next=/, path);
    }
  });

  await t.step("answers a malformed request in the one error shape", async () => {
    const post = (body) =>
      fetch(`${url}/ra/examinations`, { method: "POST", body, headers: { Authorization: owner.token } });
    assert.match(await assertRefused(post("{"), 400), /not valid JSON/);
    assert.match(await assertRefused(post("[]"), 400), /must be a JSON object/);
    assert.match(await assertRefused(post(`{"a":${"[".repeat(50)}${"]".repeat(50)}}`), 400), /nested/);
    assert.match(await assertRefused(post(`{"id_project":"x"}`), 400), /^id_project is/);
    assert.match(await assertRefused(post(`{"id_project":99999999999}`), 400), /^id_project is not valid/);
    assert.match(await assertRefused(post(" ".repeat(2 ** 20 + 1)), 413), /limit of 1 MB/);
    assert.match(await assertRefused(owner.raw("GET", "/ra/nothing"), 404), /openapi\.json/);
  });

  const lab = await smallLab(server.dataDir);
  const projectId = await lab.project(owner, "Ours");
  await owner.upload(projectId, "S1.vcf", lab.vcf(3));
  const [{ sampleId }] = await owner.settled(projectId);
  await owner.api.call("POST /examination_validate", { sampleId, act: "BP" });
  await owner.settled(projectId);
  await owner.api.call("POST /examination_validate", { sampleId, act: "AP" });

  await t.step("never fails on odd values in any field of any call", async () => {
    const member = await server.member(ROLE.owner);
    const failures = [];
    for (const call of calls.filter(({ access }) => typeof access === "number")) {
      for (const value of [null, -1, 1e99, "\0'", [{}]]) {
        const response = await send(
          member,
          call,
          Object.fromEntries(call.fields.map((name) => [name, value])),
        );
        await response.body?.cancel();
        if (response.status >= 500) failures.push(`${call.name} with ${JSON.stringify(value)}`);
      }
    }
    assert.deepEqual(failures, []);
  });

  await t.step("answers 404 to another workspace's project, sample or workflow", async () => {
    const stranger = await server.stranger();
    const [{ workflowId }] = (await owner.api.call("GET /workflows", {})).workflows;
    const ids = {
      id_project: projectId,
      id_examination: sampleId,
      id_workflow: workflowId,
      np_id_workflow: workflowId,
    };
    const rest = { act: "BP", collection: "q", format: "csv", np_id_st: 1, ac_data: "A", id_var: 1 };
    const refused = [];
    for (const call of calls) {
      const own = Object.entries(ids).filter(([name]) => call.fields.includes(name));
      if (own.length === 0) continue;
      const response = await send(stranger, call, { ...rest, ...Object.fromEntries(own) });
      // A call that needs yet more fields stops at 400, before it looks at any id.
      await assertRefused(response, response.status === 400 ? 400 : 404, call.name);
      if (response.status === 404) refused.push(call.name);
    }
    const spine = ["GET /projects", "POST /projects", "POST /examinations", "POST /examination_validate"];
    for (const name of [...spine, "GET /examination_log", "GET /get_files", "POST /export"]) {
      assert.ok(refused.includes(name), name);
    }
    assert.deepEqual((await stranger.api.call("GET /projects", {})).projects, []);
    assert.deepEqual((await stranger.api.call("GET /workflows", {})).workflows, []);
  });
});

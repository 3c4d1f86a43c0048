import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { spawn, spawnSync } from "node:child_process";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { existsSync, statSync } from "node:fs";
import { freePort, startPostgres } from "./support/postgres.ts";
import { runCli } from "./support/run_cli.ts";
import { serveProcess } from "./support/serve_process.ts";
import { smallLab } from "./support/small_lab.ts";
import { tempDir } from "./support/temp_dir.ts";
import { ADMIN, serverEnvironment, signIn, until } from "./support/test_server.ts";

const NGINX = "/usr/sbin/nginx";

/** nginx with the manual's own configuration, on loopback and with a certificate made for the occasion. */
function startProxy(folder, port, upstream) {
  const [key, certificate] = [`${folder}/key.pem`, `${folder}/certificate.pem`];
  spawnSync("openssl", [
    ...[
      "req",
      "-x509",
      "-newkey",
      "rsa:2048",
      "-nodes",
      "-keyout",
      key,
      "-out",
      certificate,
      "-subj",
      "/CN=test",
    ],
    ...["-addext", "subjectAltName=IP:127.0.0.1", "-addext", "basicConstraints=critical,CA:FALSE"],
  ]);
  const site = Deno.readTextFileSync(`${import.meta.dirname}/../docs/operations/deployment.md`)
    .match(/```nginx\n([^]*?)```/)[1]
    .replace("listen 443", `listen 127.0.0.1:${port}`).replace("http://127.0.0.1:8101", upstream)
    .replace(/\/etc\/ssl\/certs\/[\w.]+/, certificate).replace(/\/etc\/ssl\/private\/[\w.]+/, key)
    .replace("/var/log/nginx", folder);
  const folders = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map((name) =>
    `${name}_temp_path ${name};`
  );
  Deno.writeTextFileSync(
    `${folder}/nginx.conf`,
    `daemon off; master_process off; pid nginx.pid; events {} http { access_log off; ${
      folders.join("")
    }\n${site} }`,
  );
  const nginx = spawn(NGINX, ["-p", folder, "-c", "nginx.conf", "-e", "stderr"], { stdio: "inherit" });
  const client = Deno.createHttpClient({ caCerts: [Deno.readTextFileSync(certificate)] });
  return {
    fetch: (path, options) =>
      fetch(`https://127.0.0.1:${port}${path}`, { client, redirect: "manual", ...options }),
    [Symbol.asyncDispose]: () => nginx.kill() && once(nginx, "exit"),
  };
}

Deno.test("the manual's deployment", { sanitizeOps: false, sanitizeResources: false }, async (t) => {
  using dir = tempDir();
  await using postgres = await startPostgres({ settings: { fsync: "on" } });
  const [port, metricsPort] = [freePort(), freePort()];
  const origin = `https://127.0.0.1:${port}`;
  const environment = await serverEnvironment(dir.path, {
    DATABASE_URL: postgres.url,
    READOUT_PUBLIC_URL: origin,
    READOUT_PROXIES: "1",
    READOUT_METRICS_PORT: String(metricsPort),
  });
  await using server = await serveProcess(environment);
  const owner = await signIn(server.url);
  const projectId = await (await smallLab(dir.path)).project(owner, "Run");
  const doctor = async (more) => {
    const { code, stdout } = await runCli(["doctor", "--json"], { ...environment, ...more });
    const findings = JSON.parse(stdout);
    assert.ok(findings.every(({ status, advice }) => status === "ok" || advice));
    return [code, findings.filter(({ status }) => status === "problem").map(({ check }) => check)];
  };

  await t.step({
    name: "signs in, resumes an upload and reads a range through nginx",
    ignore: !existsSync(NGINX),
    async fn() {
      using folder = tempDir();
      await using proxy = startProxy(folder.path, port, server.url);
      await until(() => proxy.fetch("/readyz").then(({ ok }) => ok, () => false), 30);
      const body = new URLSearchParams(ADMIN);
      const welcome = await proxy.fetch("/welcome", { method: "POST", body, headers: { Origin: origin } });
      assert.match(welcome.headers.get("Location"), /^\//);
      const headers = { "Cookie": welcome.headers.get("Set-Cookie").split(";")[0], "Origin": origin };
      const tus = (path, method, more, body) =>
        proxy.fetch(path, { method, body, headers: { ...headers, "Tus-Resumable": "1.0.0", ...more } });

      const content = randomBytes(40 * 1024 * 1024);
      const begun = await tus("/ra/uploads", "POST", {
        "Upload-Length": content.length,
        "Upload-Metadata": `id_project ${btoa(projectId)},collection ${btoa("o")},filename ${
          btoa("scan.pdf")
        }`,
      });
      assert.equal(begun.status, 201, await begun.text());
      const upload = begun.headers.get("Location");
      const send = (offset, body) =>
        tus(
          upload,
          "PATCH",
          { "Upload-Offset": offset, "Content-Type": "application/offset+octet-stream" },
          body,
        );
      await send(
        0,
        ReadableStream.from(async function* () {
          yield content.subarray(0, 4 * 1024 * 1024);
          await until(
            () =>
              statSync(`${dir.path}/uploads/${upload.split("/").at(-1)}`, { throwIfNoEntry: false })?.size,
            30,
          );
          throw new Error("The connection drops.");
        }()),
      ).catch(() => {});
      const offset = Number((await tus(upload, "HEAD")).headers.get("Upload-Offset"));
      assert.ok(offset > 0 && offset < content.length, `${offset}`);
      assert.equal((await send(offset, content.subarray(offset))).status, 204);

      const part = await proxy.fetch(`/ra/get_file?collection=o&id_project=${projectId}&filename=scan.pdf`, {
        headers: { ...headers, Range: `bytes=${offset - 5}-${offset + 4}` },
      });
      assert.deepEqual([part.status, Buffer.from(await part.bytes())], [
        206,
        content.subarray(offset - 5, offset + 5),
      ]);
      assert.equal((await proxy.fetch("/metrics")).status, 404);
    },
  });

  await t.step("the doctor finds no problem, or a mail server that is down, or a wrong setting", async () => {
    assert.deepEqual(await doctor(), [0, []]);
    assert.deepEqual(await doctor({ SMTP_URL: `smtp://127.0.0.1:${freePort()}`, PATH: "" }), [1, [
      "tools",
      "mail",
    ]]);
    assert.deepEqual(await doctor({ PORT: "many" }), [1, ["settings"]]);
  });

  await t.step("without its database the server lives, says why it fails, and recovers", async () => {
    await postgres.kill();
    await assert.rejects(owner.api.call("GET /projects", {}), { status: 503, code: "database_unavailable" });
    const page = await owner.raw("GET", "/terms_conditions");
    assert.equal(page.status, 503);
    assert.match(await page.text(), /database cannot be reached/);
    assert.equal((await fetch(`${server.url}/healthz`)).status, 200);
    const ready = await until(() => fetch(`${server.url}/readyz`).then((answer) => !answer.ok && answer), 10);
    assert.deepEqual([ready.status, await ready.json()], [503, {
      ready: false,
      database: false,
      store: true,
    }]);
    const metrics = await (await fetch(`http://127.0.0.1:${metricsPort}/metrics`)).text();
    assert.match(metrics, /^readout_up\{part="database"\} 0$/m);
    assert.match(metrics, /route="\/terms_conditions",status="503"\} 1$/m);
    assert.doesNotMatch(metrics, /readout_jobs_waiting/);

    await postgres.start();
    await until(() => fetch(`${server.url}/readyz`).then(({ ok }) => ok), 60);
    assert.equal((await owner.api.call("GET /projects", {})).projects.length, 1);
  });
});

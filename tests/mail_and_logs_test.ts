import assert from "node:assert/strict";
import { get } from "node:http";
import { text } from "node:stream/consumers";
import { SMTPServer } from "smtp-server";
import { appCode, postForm } from "./support/accounts.ts";
import { assertRefused } from "./support/assert_refused.ts";
import { runCli } from "./support/run_cli.ts";
import { serveProcess } from "./support/serve_process.ts";
import { tempDir } from "./support/temp_dir.ts";
import { ADMIN, serverEnvironment, signIn, until } from "./support/test_server.ts";

const PUBLIC_URL = "https://readout.example.org";

/** A mail server on loopback that first answers with each of `refusals`. */
async function startMailServer() {
  const mailbox = { received: [], refusals: [] };
  const smtp = new SMTPServer({
    disabledCommands: ["STARTTLS"],
    disableReverseLookup: true,
    allowInsecureAuth: true,
    closeTimeout: 1,
    onAuth: ({ username, password }, _session, done) =>
      password === "mail-secret" ? done(null, { user: username }) : done(new Error("No")),
    onRcptTo({ address }, _session, done) {
      const responseCode = mailbox.refusals.shift();
      done(responseCode && Object.assign(new Error(`Not now for ${address}`), { responseCode }));
    },
    async onData(stream, _session, done) {
      mailbox.received.push((await text(stream)).replaceAll("=\r\n", "").replaceAll("=3D", "="));
      done();
    },
  });
  await new Promise((resolve) => smtp.listen(0, "127.0.0.1", resolve));
  return Object.assign(mailbox, {
    url: `smtp://readout:mail-secret@127.0.0.1:${smtp.server.address().port}`,
    [Symbol.asyncDispose]: () => new Promise((resolve) => smtp.close(resolve)),
  });
}

Deno.test(
  "a server process with a mail server",
  { sanitizeOps: false, sanitizeResources: false },
  async (t) => {
    using dir = tempDir();
    const termsFile = `${dir.path}/terms.md`;
    await Deno.writeTextFile(termsFile, "# Terms");
    await using mail = await startMailServer();
    await using server = await serveProcess(
      await serverEnvironment(dir.path, {
        SMTP_URL: mail.url,
        READOUT_PUBLIC_URL: PUBLIC_URL,
        READOUT_TERMS_FILE: termsFile,
      }),
    );
    const { url } = server;
    const admin = await signIn(url);
    const newest = async () => (await admin.api.call("GET /admin/outbox", {})).mails[0];
    const secrets = [admin.token, "mail-secret", "Nováková"];

    await t.step(
      "retries a mail, and links to the public address whatever the Host header says",
      async () => {
        mail.refusals.push(451);
        const request = { method: "PATCH", headers: { Host: "other.example" } };
        await new Promise((resolve) =>
          get(`${url}/ra/login?email=${ADMIN.email}`, request, (answer) => resolve(text(answer)))
        );
        const sent = await until(async () => (await newest())?.status === "sent" && await newest());
        assert.deepEqual([sent.attempts, sent.readable], [2, false]);
        assert.match(mail.received[0], /Content-Type: text\/plain/);
        assert.doesNotMatch(mail.received[0], /other\.example/);
        secrets.push(mail.received[0].split(`${PUBLIC_URL}/account/password?key=`)[1].slice(0, 43));
        await assertRefused(admin.raw("GET", `/ra/admin/mail?mail_id=${sent.mailId}`), 404);
      },
    );

    await t.step("shows the administrator a mail that was refused for good", async () => {
      mail.refusals.push(550);
      await admin.api.call("PATCH /login", { email: ADMIN.email });
      assert.match(
        (await until(async () => (await newest()).status === "failed" && await newest())).error,
        /550/,
      );
    });

    await t.step("sends the protective headers, and a cookie for HTTPS alone", async () => {
      const { headers } = await postForm(`${url}/welcome`, ADMIN);
      assert.match(headers.get("Set-Cookie"), /HttpOnly; Secure; SameSite=Lax/);
      assert.match(headers.get("Strict-Transport-Security"), /max-age/);
      assert.equal(headers.get("X-Frame-Options"), "DENY");
      assert.deepEqual(
        headers.get("Content-Security-Policy").split("; ").filter((rule) => rule.includes("unsafe")),
        ["style-src-attr 'unsafe-inline'"],
      );
    });

    await t.step("readout login takes a second factor", async () => {
      const { secret } = await admin.api.call("POST /totp", {});
      const { recoveryCodes } = await admin.api.call("PUT /totp", { code: appCode(secret) });
      secrets.push(secret, ...recoveryCodes);
      const env = { READOUT_PASSWORD: ADMIN.password, HOME: dir.path, XDG_CONFIG_HOME: dir.path };
      const login = (...more) => runCli(["login", "--url", url, "--email", ADMIN.email, ...more], env);
      assert.match((await login()).stderr, /--code/);
      assert.match((await login("--code", recoveryCodes[0])).stdout, /^Signed in/);
    });

    await t.step("logs failures without tokens, links, addresses or patient data", async () => {
      const headers = { Authorization: admin.token };
      for (const body of ['{"surname": Nováková', '{"surname":"Nováková","birth_date":"Nováková"}']) {
        await assertRefused(fetch(`${url}/ra/patient_card`, { method: "POST", headers, body }), 400);
      }
      await Deno.remove(termsFile);
      await Deno.mkdir(termsFile);
      const failed = await fetch(`${url}/terms_conditions?token=${admin.token}&surname=Nováková`, {
        headers,
      });
      const [, mark] = /the cause under (\w+)/.exec(await failed.text());
      const logged = () =>
        server.output.split("\n").filter((line) => /^\{.*\}$/.test(line)).map((line) => JSON.parse(line));
      await until(() => logged().filter(({ request }) => request === mark).length === 2);
      const [failure, answer] = logged().filter(({ request }) => request === mark);
      assert.match(failure.error, /terms\.md/);
      assert.deepEqual([answer.method, answer.route, answer.status], ["GET", "/terms_conditions", 500]);
      assert.ok(logged().some(({ message, error }) => message === "A job (mail) failed." && error));
      for (const secret of [...secrets, "Nov%C3", "Not now"]) {
        assert.ok(!server.output.includes(secret), secret);
      }
    });
  },
);

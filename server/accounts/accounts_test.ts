import assert from "node:assert/strict";
import { API } from "../../contract/api/api.ts";
import { ROLE } from "../../contract/roles.ts";
import { appCode, linkMailedTo, postForm } from "../../tests/support/accounts.ts";
import { assertRefused } from "../../tests/support/assert_refused.ts";
import { signIn, startTestServer } from "../../tests/support/test_server.ts";
import { inSeconds } from "./secrets.ts";
import { createToken } from "./sessions.ts";
import { LIMITS } from "./throttle.ts";

Deno.test("accounts", async (t) => {
  await using server = await startTestServer({ READOUT_PROXIES: "1" });
  const { owner, url, services: { db, throttle } } = server;
  const send = (method, path, body, headers = {}) =>
    fetch(`${url}/ra${path}`, { method, headers, body: body && JSON.stringify(body) });
  const page = async (path, token) => {
    const response = await fetch(url + path, {
      redirect: "manual",
      headers: token ? { Cookie: `readout_token=${token}` } : {},
    });
    return {
      status: response.status,
      to: response.headers.get("Location"),
      cookie: response.headers.get("Set-Cookie"),
      text: await response.text(),
    };
  };
  const approveNewest = async () => {
    const [{ registrationId }] = (await owner.api.call("GET /admin/registrations", {})).registrations;
    return {
      registrationId,
      ...await owner.api.call("POST /admin/registration_approve", { registrationId }),
    };
  };
  const personalToken = async ({ api }) => {
    const { userId, lastRoleId: roleId } = (await api.call("GET /load_profile", {})).user;
    const { token } = await createToken(db, {
      kind: "personal",
      name: "Robot",
      userId,
      roleId,
      expiresAt: inSeconds(3600),
    });
    return { Authorization: token };
  };
  const member = await server.member(ROLE.analyst);

  await t.step("a registration is held to the form's rules", async () => {
    const form = { subject: "Lab", user_1_email: "a@example.org", acceptTerms: true };
    for (
      const [change, message] of [
        [{ subject: " " }, "subject: This field is required!"],
        [{ user_1_email: "a@example.org, b@example.org" }, "user_1_email: Invalid e-mail pattern."],
        [{ user_2_name: "Eva" }, "user_2_email: This field is required!"],
        [{ user_3_email: "A@example.org" }, "already given"],
        [{ fastgen: false, vlassay: false }, "At least one module is required."],
        [{ acceptTerms: false }, "must be accepted"],
      ]
    ) {
      const said = await assertRefused(send("POST", "/registration", { ...form, ...change }), 400);
      assert.ok(said.includes(message), said);
    }
  });

  await t.step("approval makes the workspace, invites new users and only tells known ones", async () => {
    const form = {
      subject: "Brno",
      zip: 60200,
      fastgen: true,
      acceptTerms: true,
      user_1_email: "Eva@example.org",
      user_2_email: member.email,
      user_2_name: "Renamed",
    };
    assert.equal((await (await send("POST", "/registration", form)).json()).status, 1);
    const { registrationId } = await approveNewest();
    await assertRefused(
      owner.raw("POST", "/ra/admin/registration_approve", { registration_id: registrationId }),
      409,
    );
    assert.equal(await linkMailedTo(server, member.email, /new workspace/), `${url}/join_subject`);
    assert.equal((await member.api.call("GET /load_profile", {})).user.firstName, "Test");

    const link = await linkMailedTo(server, "eva@example.org");
    assert.ok(
      !JSON.stringify(await db.selectFrom("oneTimeKeys").selectAll().execute()).includes(link.split("=")[1]),
    );
    for (const _scan of [1, 2]) assert.equal((await page(link.replace(url, ""))).status, 200);
    assert.match(
      (await postForm(link, { password: "short", verify: "short" })).text,
      /At least 6 chars is required/,
    );
    const both = await Promise.all(
      [1, 2].map(() => postForm(link, { password: "eva's own", verify: "eva's own" })),
    );
    assert.equal(both.filter(({ status }) => status === 303).length, 1);
    assert.equal((await page(link.replace(url, ""))).status, 410);

    const eva = await signIn(url, { email: "eva@example.org", password: "eva's own" });
    const { subject, apps, id_biorole, token } = await (await eva.raw("GET", "/ra/load_profile")).json();
    assert.deepEqual([subject.subject, subject.post_code, id_biorole, apps.fastras, apps.gens, token], [
      "Brno",
      "60200",
      9,
      true,
      false,
      eva.token,
    ]);
    await assertRefused(eva.raw("GET", "/ra/admin/outbox"), 403);
  });

  await t.step("a registered password counts only together with the mailed link", async () => {
    const credentials = { email: "jan@example.org", password: "registered one" };
    const form = {
      ...credentials,
      verify: credentials.password,
      firstName: "Jan",
      lastName: "Novák",
      acceptTerms: true,
    };
    assert.equal((await postForm(`${url}/registration`, form)).status, 303);
    await approveNewest();
    await assertRefused(send("POST", "/login", credentials), 401);
    const link = await linkMailedTo(server, credentials.email);
    assert.equal((await postForm(link, {})).status, 400);
    assert.equal((await postForm(link, credentials)).status, 303);
    await signIn(url, credentials);
  });

  await t.step("a reset answers the same for any address, and its link expires", async () => {
    const ask = async (email) =>
      await (await send("PATCH", "/login", { email, application: "plain" })).text();
    assert.equal(await ask("nobody@example.org"), await ask("jan@example.org"));
    const link = await linkMailedTo(server, "jan@example.org", /Reset/);
    await db.updateTable("oneTimeKeys").set({ expiresAt: inSeconds(-1) }).execute();
    assert.equal((await postForm(link, { password: "too late", verify: "too late" })).status, 410);
  });

  await t.step("the outbox audits each reading, and forgets old texts", async () => {
    assert.ok(
      await db.selectFrom("auditEvents").select("id").where("action", "=", "mail.read").executeTakeFirst(),
    );
    await db.updateTable("mails").set({ createdAt: inSeconds(-8 * 86_400) }).execute();
    await assertRefused(owner.raw("GET", "/ra/admin/mail?mail_id=1"), 404);
    assert.ok((await owner.api.call("GET /admin/outbox", {})).mails.every(({ readable }) => !readable));
  });

  await t.step("a personal token works, but cannot change the account or administer", async () => {
    const headers = await personalToken(owner);
    assert.equal((await (await send("POST", "/test", {}, headers)).json()).status, 1);
    for (const path of ["/join_subject", "/change_password", "/totp", "/admin/registration_reject"]) {
      assert.match(await assertRefused(send("POST", path, { id_role: 1 }, headers), 403), /personal token/);
    }
  });

  await t.step("a password change ends all tokens but the one that made it", async () => {
    const others = [{ Authorization: (await signIn(url, member)).token }, await personalToken(member)];
    const change = (passwd2) =>
      member.raw("POST", "/ra/change_password", { passwd1: "another one", passwd2 });
    assert.equal(
      await assertRefused(change("other"), 400),
      "Password hasn't changed. Passwords are different.",
    );
    assert.equal((await (await change("another one")).json()).changed, 1);
    for (const headers of others) await assertRefused(send("POST", "/test", {}, headers), 401);
    await member.api.call("POST /test", {});
    member.password = "another one";
  });

  await t.step(
    "my_token signs in and leaves the address, but asks before it replaces a sign-in",
    async () => {
      const taken = await page(`/dashboard?a=1&my_token=${member.token}`);
      assert.deepEqual([taken.to, taken.cookie.split(";")[0]], [
        "/dashboard?a=1",
        `readout_token=${member.token}`,
      ]);
      const asked = await page(`/dashboard?my_token=${member.token}`, owner.token);
      assert.equal(asked.cookie, null);
      assert.match((await page(asked.to, owner.token)).text, /member1@example.org/);
      assert.ok(!asked.to.includes(member.token));
      assert.match((await page(asked.to, member.token)).to, /after=token/);
      const replaced = await fetch(url + asked.to, {
        method: "POST",
        redirect: "manual",
        headers: { Cookie: `readout_token=${owner.token}`, Origin: url },
      });
      assert.equal(replaced.headers.get("Set-Cookie").split(";")[0], `readout_token=${member.token}`);
      assert.equal((await page("/dashboard?my_token=made-up")).cookie, null);
      assert.deepEqual(await (await send("GET", `/verify_token?token=${member.token}`)).json(), {
        token: member.token,
      });
      await assertRefused(send("GET", "/verify_token?token=made-up"), 401);
      assert.equal(JSON.parse((await page("/ra/load_profile", owner.token)).text).token, null);
    },
  );

  await t.step("two-factor sign-in takes each code once, also after a reset", async () => {
    const { secret } = await member.api.call("POST /totp", {});
    const first = appCode(secret);
    const { recoveryCodes } = await member.api.call("PUT /totp", { code: first });
    await member.api.call("PATCH /login", { email: member.email });
    const credentials = { email: member.email, password: "after the reset" };
    const reset = await postForm(await linkMailedTo(server, member.email, /Reset/), {
      ...credentials,
      verify: credentials.password,
    });
    assert.equal(reset.headers.get("Set-Cookie"), null);
    await assertRefused(member.raw("POST", "/ra/test"), 401);

    assert.equal((await (await send("POST", "/login", credentials)).json()).error.code, "code_required");
    await assertRefused(send("POST", "/login", { ...credentials, code: first }), 401);
    await signIn(url, { ...credentials, code: appCode(secret, 1) });

    const [, secondStep] = /name="secondStep" value="([^"]+)"/.exec(
      (await postForm(`${url}/welcome`, credentials)).text,
    );
    assert.equal((await page(`/account/password?key=${secondStep}`)).status, 410);
    const finished = await postForm(`${url}/welcome?next=//other.example`, {
      secondStep,
      code: recoveryCodes[0].toUpperCase(),
    });
    assert.equal(finished.headers.get("Location"), "/pro");

    const token = /=([^;]+)/.exec(finished.headers.get("Set-Cookie"))[1];
    const switchOff = (code) => send("DELETE", "/totp", { code }, { Authorization: token });
    for (let left = LIMITS.codeByAccount.attempts - 1; left > 0; left--) {
      await assertRefused(switchOff(recoveryCodes[0]), 400);
    }
    await assertRefused(switchOff(recoveryCodes[1]), 429);
  });

  await t.step("a workspace that requires two factors lets the others reach only their profile", async () => {
    const boss = await server.stranger();
    const other = await server.member(ROLE.analyst, boss.actor.workspaceId);
    await assertRefused(boss.raw("PUT", "/ra/totp_requirement", { required: true }), 409);
    const setUp = async ({ api }) =>
      api.call("PUT /totp", { code: appCode((await api.call("POST /totp", {})).secret) });
    await setUp(boss);
    await boss.api.call("PUT /totp_requirement", { required: true });
    assert.match(await assertRefused(other.raw("GET", "/ra/projects"), 403), /two-factor/);
    assert.equal((await page("/dashboard", other.token)).to, "/admin/my_profile");
    assert.equal((await page("/admin/my_profile", other.token)).status, 200);
    await setUp(other);
    await other.api.call("GET /projects", {});
  });

  await t.step(
    "sign-in is throttled alike with and without an account, but not where the user works",
    async () => {
      for (const email of [owner.email, "nobody@example.org"]) {
        for (let n = 0; n < LIMITS.signInByAccount.attempts; n++) {
          await throttle.take([
            "signInByAccount",
            email,
          ]).catch(() => {});
        }
        const elsewhere = send("POST", "/login", { email, password: owner.password }, {
          "X-Forwarded-For": "192.0.2.1",
        });
        assert.match(await assertRefused(elsewhere, 429), /^Too many attempts/);
      }
      await signIn(url);
    },
  );

  await t.step("guesses sent side by side, and resets, stop at their limits", async () => {
    const statuses = (count, ask) =>
      Promise.all(
        Array.from({ length: count }, () => ask().then((answer) => answer.text().then(() => answer.status))),
      );
    const guesses = await statuses(
      14,
      () => send("POST", "/login", { email: "jan@example.org", password: "guess" }),
    );
    assert.equal(guesses.filter((status) => status === 429).length, 14 - LIMITS.signInByPair.attempts);
    const resets = await statuses(7, () => send("PATCH", "/login", { email: "none@example.org" }));
    assert.equal(resets.filter((status) => status === 429).length, 7 - LIMITS.resetByAccount.attempts);
  });

  await t.step("gives the reference lists at the API's root", async () => {
    const lists = await (await owner.raw("GET", "/ra/")).json();
    assert.deepEqual(lists.iclasses.at(-1), {
      id_iclass: 5,
      iclass: "Pathogenic",
      label: "Pathogenic",
      style: "danger",
    });
    assert.ok(lists.l_seq_technology.length > 0 && lists.countries.length > 0);
    API["GET /"].output.parse(await owner.api.call("GET /", {}));
  });

  await t.step("the trial edition refuses its listed calls, but may stop sharing", async () => {
    await db.updateTable("workspaces").set({ trial: true }).execute();
    for (
      const [path, body] of [
        ["/make_global_report", { id_project: 1 }],
        ["/make_report", { id_project: 1 }],
        ["/partner_sharing", { sharing: 1 }],
        ["/genebe", {}],
      ]
    ) {
      assert.equal(
        await assertRefused(owner.raw("POST", `/ra${path}`, body), 403),
        "Not available in trial version.",
      );
    }
    await owner.api.call("POST /partner_sharing", { sharing: false });
  });

  await t.step("a user without a workspace lands on the chooser", async () => {
    await db.deleteFrom("roles").where("userId", "=", owner.actor.userId).execute();
    assert.equal((await page("/pro/gens", (await signIn(url)).token)).to, "/join_subject");
  });
});

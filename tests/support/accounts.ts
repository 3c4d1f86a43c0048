import { TOTP } from "otpauth";
import { until } from "./test_server.ts";

/** The link in the newest mail to an address, read from the outbox as the administrator reads it. */
export async function linkMailedTo({ owner: { api } }, recipient, title = /account|Reset/) {
  const { mailId } = await until(async () =>
    (await api.call("GET /admin/outbox", {})).mails.find((mail) =>
      mail.recipient === recipient && title.test(mail.title)
    )
  );
  return /http\S+/.exec((await api.call("GET /admin/mail", { mailId })).body)[0];
}

/** Posts a form as a browser without scripts does, and does not follow the redirect. */
export async function postForm(address, fields, headers = {}) {
  const response = await fetch(address, {
    method: "POST",
    body: new URLSearchParams(fields),
    headers,
    redirect: "manual",
  });
  return { status: response.status, headers: response.headers, text: await response.text() };
}

/** What an authenticator app shows, so many half minutes from now. */
export function appCode(secret, steps = 0) {
  return new TOTP({ secret }).generate({ timestamp: Date.now() + steps * 30_000 });
}

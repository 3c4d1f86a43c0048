import { parse } from "csv-parse/sync";
import { RegistrationForm } from "../../contract/api/registrations.ts";
import { ROLE } from "../../contract/roles.ts";
import { wireName } from "../../contract/wire_names.ts";
import { SECTIONS } from "../../islands/patient-card/card_tabs.ts";
import { openBrowser, visit } from "../support/browser.ts";
import { pdfText } from "../support/pdf_text.ts";
import { readXlsx } from "../support/read_xlsx.ts";
import { hostile } from "./hostile_text.ts";
import { ask, REQUESTS, rightfulToken } from "./routes.ts";
import { openPage, readAnswer } from "./send.ts";

/** The names that the pages read from their address. */
export const PAGE_PARAMETERS =
  "next page patient project sample q sort dialog after key token my_token from to".split(" ");

const ELEMENT = /<zq\w+/i;
const FORMULA = /^\s*[=+\-@].*zq/is;

/** By content type: what is wrong with an answer, and the text that a reader of it sees. */
const READERS = {
  "text/html": ({ text, headers }) => ({
    // Inside a script's string it is no element. The browser has the last word on those.
    fault: ELEMENT.test(isSandboxed(headers) ? text.replace(/<script\b.*?<\/script>/gis, "") : text),
    seen: text,
  }),
  "text/csv": ({ text }) => ({
    // A spreadsheet in a Czech or German locale splits at semicolons.
    fault: parse(text, { bom: true, delimiter: [",", ";"], relax_column_count: true }).flat()
      .some((cell) => FORMULA.test(cell)),
    seen: text,
  }),
  "text/tab-separated-values": ({ text }) => ({
    fault: text.split(/[\t\r\n]/).some((cell) => FORMULA.test(cell.replace(/^"/, ""))),
    seen: text,
  }),
  "spreadsheetml": async ({ bytes }) => {
    const cells = (await readXlsx(bytes)).flatMap(({ rows }) => rows.flat());
    return { fault: cells.some((cell) => cell?.formula), seen: cells.join() };
  },
  "application/pdf": async ({ bytes, text }) => {
    const seen = await pdfText(bytes);
    return { fault: /\/(JavaScript|Launch)\b/.test(text) || !/=7\*6"'><zq/.test(seen), seen };
  },
};

/** Reads every answer as its content type would be read. Each type must have shown the text at least once. */
export async function* liveTextInAnswers({ ours }, answers) {
  const unseen = new Set(Object.keys(READERS));
  for (const { request: { label }, answer } of answers) {
    const { headers, type } = answer;
    if (headers.get("X-Content-Type-Options") !== "nosniff") yield `${label} lets the browser guess its type`;
    for (const [name, value] of headers) if (ELEMENT.test(value)) yield `${label} has markup in ${name}`;
    // An uploaded file is given back as it came, but never as a page of ours.
    if (isSandboxed(headers) && headers.get("Content-Disposition").startsWith("attachment")) continue;
    const kind = Object.keys(READERS).find((kind) => type.includes(kind));
    if (!kind) continue;
    const { fault, seen } = await READERS[kind](answer);
    if (fault) yield `${label} (${kind}): ${seen.match(/.{0,80}<zq.{0,40}/is)?.[0]}`;
    if (seen.includes(ours.mark)) unseen.delete(kind);
  }
  for (const kind of unseen) yield `No answer of type ${kind} held the text`;
}

export async function* liveTextFromAddresses({ server, ours }) {
  const query = Object.fromEntries(PAGE_PARAMETERS.map((name) => [name, hostile("zqurl")]));
  for (const request of REQUESTS.filter(({ isPage, isFirst }) => isPage && isFirst)) {
    const token = await rightfulToken(server, ours, request);
    // With my_token, a page only redirects.
    const { my_token: _, ...shown } = query;
    for (const fields of [query, shown]) {
      const { text, headers, type } = await ask(server, token, request, {
        ...fields,
        ...request.input(ours),
      });
      // A picture's bytes can spell the short mark by chance.
      if (ELEMENT.test((type === "image/png" ? "" : text) + [...headers])) yield request.label;
    }
  }
}

/** A form that is refused comes back filled in. */
export async function* liveTextFromForms({ server, ours }, pages) {
  const names = [...Object.keys(RegistrationForm.shape).map(wireName), "code", "second_step"];
  for (const { path } of pages.filter(({ handler }) => handler.POST)) {
    for (const dialog of ["sign-in", "forgot", "register"]) {
      for (const value of [hostile("zqform"), `${hostile("zqform")}\0`]) {
        const body = new URLSearchParams(names.map((name) => [name, value]));
        const address = `${path}?${new URLSearchParams({ dialog, next: value, key: value, token: value })}`;
        const answer = await readAnswer(
          openPage(server, ours.users.user.token, address, { method: "POST", body }),
        );
        if (answer.status >= 500 || ELEMENT.test(answer.text + [...answer.headers])) yield address;
      }
    }
  }
}

/** Mail is plain text, so the danger is a line break that starts a header or a paragraph of someone else's. */
export async function* liveTextInMail({ server, ours }) {
  const mails = await server.services.db.selectFrom("mails").selectAll().execute();
  for (const { recipient, title, body } of mails) {
    if (/[\r\n<]/.test(recipient + title) || /^Bcc:/m.test(body)) yield `${title}: ${body}`;
  }
  if (!mails.some(({ body }) => body.includes(ours.mark))) yield "No mail held the text";
}

export async function* liveTextInBrowser({ server, ours: { ids, mark, personal, users } }) {
  await using browser = await openBrowser(server.url);
  const page = await browser.page(null);
  await page.context().addCookies([{
    name: "readout_token",
    value: users[ROLE.owner].token,
    url: server.url,
  }]);
  const work = `/pro/gens?project=${ids.projectId}`;
  const card = `/pro/patients?patient=${ids.patientId}&exam=${ids.externalExaminationId}`;
  const addresses = [
    work,
    `${work}&sample=${ids.sampleId}&tab=x&variant=${ids.sampleId}-${ids.variantId}`,
    `${work}&sample=${ids.signedId}&tab=c&filter=${ids.filterId}&panel=filter`,
    ...SECTIONS.flatMap(({ pages }) => pages).filter(({ key }) => !["icd11", "hpo", "notes"].includes(key))
      .map(({ key }) => `${card}&tab=${key}`),
    `${work}&sample=${ids.readsId}&tab=x&igv=1`,
    `/ra/showqc?id_examination=${ids.readsId}`,
  ];
  for (const address of addresses) {
    await visit(page, address);
    await page.waitForLoadState("networkidle");
    if (address.includes("igv")) await page.locator(".igv-track-label", { hasText: "reads" }).waitFor();
    const html = await page.content();
    if (await page.locator(`${mark}, ${personal}`).count() > 0) {
      yield `${address} made an element of the text`;
    }
    if (!html.includes(mark)) yield `${address} did not show the text`;
  }
}

function isSandboxed(headers) {
  const policy = headers.get("Content-Security-Policy") ?? "";
  return /\bsandbox\b/.test(policy) && !policy.includes("allow-same-origin");
}

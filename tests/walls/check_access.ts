import { ROLE } from "../../contract/roles.ts";
import { apiRoutes } from "../../server/web/api_routes.ts";
import { findPages } from "../../server/web/page_routes.tsx";
import { pdfText } from "../support/pdf_text.ts";
import { readXlsx } from "../support/read_xlsx.ts";
import { ask, REQUESTS, rightfulToken, RULES } from "./routes.ts";
import { readAnswer, summarise } from "./send.ts";
import { damagedFiles, newToken, readRows } from "./two_labs.ts";

/** The middleware and the answer to an unknown call, the document itself, and tus's HEAD. */
const UNDOCUMENTED = ["ALL /*", "GET /openapi.json", "GET /uploads/{id}"];
const CLOSED = REQUESTS.filter(({ access }) => access !== "public");

export async function* unstatedRules({ server }) {
  const { paths } = await (await fetch(`${server.url}/ra/openapi.json`)).json();
  const served = new Map([
    ...Object.entries(paths).flatMap(([path, methods]) =>
      Object.entries(methods).map((
        [method, call],
      ) => [`${method.toUpperCase()} ${path.slice(3)}`, call["x-access"]])
    ),
    ...(await findPages()).map(({ path, handler }) => [path, handler.access]),
  ]);
  for (const { method, path } of apiRoutes(server.services).routes) {
    const name = `${method} ${path.replace(/:(\w+)/g, "{$1}")}`;
    if (!served.has(name) && !UNDOCUMENTED.includes(name)) yield `${name} is not in the OpenAPI document`;
  }
  for (const name of new Set([...served.keys(), ...Object.keys(RULES)])) {
    const stated = RULES[name]?.access;
    if (served.get(name) !== stated) {
      yield `${name} is open to ${served.get(name)}, but its rule in tests/walls/ says ${stated}`;
    }
  }
}

export async function* openToAnonymous({ server, ours }) {
  for (const request of CLOSED.filter(({ isFirst }) => isFirst)) {
    for (const [token, prefix] of [[undefined, "/ra"], ["made-up", "/pv"]]) {
      const answer = await ask(server, token, request, request.input(ours), prefix);
      const isRefused = request.isPage
        ? answer.headers.get("Location")?.startsWith("/welcome?next=")
        : answer.status === 401;
      if (!isRefused) yield `${request.label}: ${summarise(answer)}`;
    }
  }
}

export async function* openBelowRole({ server, ours }) {
  for (const request of CLOSED.filter(({ isFirst }) => isFirst)) {
    for (
      const level of Object.values(ROLE).filter((level) =>
        request.access === "admin" || level < request.access
      )
    ) {
      const prefix = level === ROLE.viewer ? "/pv" : "/ra";
      const answer = await ask(server, ours.users[level].token, request, request.input(ours), prefix);
      if (answer.status !== 403) yield `${request.label} at level ${level}: ${summarise(answer)}`;
    }
  }
}

/** Our ids in the hands of the administrator and of a stranger, who also tries each beside ids of their own. */
export async function* openToOutsiders({ server, ours, theirs }) {
  const roleless = await newToken(server, { userId: server.owner.actor.userId, workspaceId: 0 });
  const stranger = theirs.users[ROLE.owner].token;
  for (const request of CLOSED.filter(({ access }) => access !== "admin")) {
    if (request.isFirst && request.access !== "user") {
      const answer = await ask(server, roleless, request, request.input(theirs, ours.ids));
      if (answer.ok) yield `${request.label} without a workspace: ${summarise(answer)}`;
    }
    const used = request.idsUsed(ours);
    const tries = used.length === 0 ? [] : [
      ["the administrator", server.owner.token, ours.ids, "/ra"],
      ["a stranger", stranger, ours.ids, "/pv"],
      ...used.length > 1
        ? used.map((id) => [`a stranger with our ${id}`, stranger, { [id]: ours.ids[id] }])
        : [],
    ];
    for (const [who, token, ids, prefix] of tries) {
      const answer = await ask(server, token, request, request.input(theirs, ids), prefix);
      if (answer.status !== 404 && !(request.searches && answer.ok) || await shows(answer, ours)) {
        yield `${request.label} by ${who}: ${summarise(answer)}`;
      }
    }
  }
  const headers = { Authorization: stranger, "Tus-Resumable": "1.0.0" };
  const upload = await readAnswer(
    fetch(`${server.url}/ra/uploads/${ours.ids.uploadId}`, { method: "HEAD", headers }),
  );
  if (upload.status !== 404) yield `HEAD of our upload by a stranger: ${upload.status}`;
}

/** What outsiders may rightly do, which must show nothing of ours. */
export async function* leaksIntoOwnAnswers({ server, ours, theirs }) {
  for (const request of CLOSED.filter(({ last, costly, access }) => !last && !costly && access !== "admin")) {
    const answer = await ask(
      server,
      await rightfulToken(server, theirs, request),
      request,
      request.input(theirs),
    );
    if (answer.status >= 500 || await shows(answer, ours)) yield `${request.label}: ${summarise(answer)}`;
  }
}

/** Our rows that are changed or gone, new rows in our workspace, and our files that are not as they were. */
export async function* changesToOurData({ server, ours, rows }) {
  const [before, now] = [new Set(rows), new Set(await readRows(server.services.db))];
  for (const row of before.difference(now)) yield `changed or removed: ${row.slice(0, 200)}`;
  const isOurs = new RegExp(`"workspace_id": ${ours.ids.workspaceId}\\b`);
  for (const row of now.difference(before)) if (isOurs.test(row)) yield `added: ${row.slice(0, 200)}`;
  yield* damagedFiles(server, rows);
}

/** A refusal above proves something only if the same request works for the right caller. */
export function* refusalsOfRightfulCaller(answers) {
  for (const { request, answer } of answers) {
    const isExpected = answer.status < 400 || answer.status < 500 && request.refusal?.test(answer.text);
    if (!isExpected) yield `${request.label}: ${summarise(answer)}`;
  }
}

export function* patientDataShownToAdministrator({ ours }, answers) {
  for (const { request, answer } of answers.filter(({ request }) => request.access === "admin")) {
    if (answer.text.includes(ours.personal)) yield request.label;
  }
}

export async function askRightfully({ server, ours }, requests) {
  const answers = [];
  for (const request of requests) {
    const token = await rightfulToken(server, ours, request);
    answers.push({ request, answer: await ask(server, token, request, request.input(ours)) });
  }
  return answers;
}

async function shows({ type, bytes, text, headers }, { mark, users }) {
  const content = type.includes("pdf")
    ? await pdfText(bytes)
    : type.includes("spreadsheetml")
    ? JSON.stringify(await readXlsx(bytes))
    : text;
  const shown = (content + [...headers]).toLowerCase();
  return [mark, ...Object.values(users).map(({ email }) => email)].some((sign) => shown.includes(sign));
}

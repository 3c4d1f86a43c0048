import { API } from "../../contract/api/api.ts";
import { ROLE } from "../../contract/roles.ts";
import { toWire } from "../../contract/wire_names.ts";
import { Random } from "../../genomics/simulate/random.ts";
import { Refused } from "../../server/errors.ts";
import { FORM_ROUTES } from "../../server/files/form_routes.ts";
import { parseInput } from "../../server/web/parse_input.ts";
import { PAGE_PARAMETERS } from "./check_inert.ts";
import { fieldsOf, withValue } from "./hostile_text.ts";
import { ask, pageAddress, REQUESTS, rightfulToken } from "./routes.ts";
import { encode, openPage, readAnswer, summarise } from "./send.ts";

const SEED = Deno.env.get("WALLS_SEED") ?? "1";
/** For each route, how many of the mutations that pass its schema are sent. */
const CASES = Number(Deno.env.get("WALLS_CASES") ?? 8);

const ODD_VALUES = [
  ...[undefined, null, true, [], [null], [{}], {}, { toString: 1 }, JSON.parse('{"__proto__": {"a": 1}}')],
  ...[0, -1, 1.5, 40_000, 2 ** 31 - 1, 2 ** 31, 2 ** 53, 1e99, -1e99, 1e-320, "NaN", "Infinity"],
  ...[
    "",
    " ",
    "a\0b",
    "\ud800",
    "%",
    "\\",
    "'",
    "(",
    "../..",
    "__proto__",
    "constructor",
    "💥",
    "x".repeat(3000),
  ],
  ...[
    "0000-00-00",
    "0000-01-01",
    "2023-02-30",
    "9999-12-31",
    "chr1:99999999999999999999",
    "1:9-1",
    "rs99999999999",
  ],
];

/**
 * Sets each field of each request to each odd value. All go through the schema here, which is quick; of those that
 * pass it, and so reach the feature's code, a seeded choice is sent.
 */
export async function* failuresOnOddValues({ server, ours, theirs }, requests) {
  for (const [name, group] of Map.groupBy(requests, ({ name }) => name)) {
    const [request] = group;
    // Only our workspace has reads to look at. Changes are made in the other, so that ours stays whole.
    const lab = request.changes ? theirs : ours;
    const schema = (API[name] ?? FORM_ROUTES[name])?.input;
    const passing = [];
    for (const one of group) {
      const input = one.input(lab);
      const names = [...Object.keys(input), ...one.isPage && one.isFirst ? PAGE_PARAMETERS : []];
      const paths = schema && one.isFirst
        ? fieldsOf(schema).map(({ path }) => path)
        : names.map((name) => [name]);
      for (const path of new Map(paths.map((path) => [path.join(), path])).values()) {
        for (const value of ODD_VALUES) {
          const mutant = { input: withValue(input, path, value), what: `${path.join(".")} = ${show(value)}` };
          try {
            if (name in API) parseInput(schema, toWire(mutant.input));
            if (!request.isPage || typeof value !== "object") passing.push(mutant);
          } catch (error) {
            if (!(error instanceof Refused)) yield `${name} with ${mutant.what}: ${error}`;
          }
        }
      }
    }
    const random = new Random(SEED).fork(name);
    for (let left = request.costly ? Math.floor(CASES / 10) : CASES; left > 0 && passing.length > 0; left--) {
      const [{ input, what }] = passing.splice(random.int(0, passing.length - 1), 1);
      const answer = await ask(server, await rightfulToken(server, lab, request), request, input);
      if (isFailure(answer, request)) yield `${name} with ${what}: ${summarise(answer)}`;
    }
  }
}

const PART = (disposition) => `--b\r\nContent-Disposition: ${disposition}\r\n\r\n1\r\n`;
const MULTIPART = "multipart/form-data; boundary=b";
const BROKEN_BODIES = [
  ["application/json", "{"],
  ["application/json", new Uint8Array([0x7b, 0x22, 0xff, 0xfe, 0x22, 0x3a, 0x31, 0x7d])],
  ["application/x-www-form-urlencoded", "email=%E0%A4%A&password=%00&key=%00&__proto__=1&a[]=1&a.b=1"],
  ["multipart/form-data", "x"],
  ['multipart/form-data; boundary=""', "x"],
  [`multipart/form-data; boundary=${"b".repeat(500)}`, "x"],
  [MULTIPART, PART('form-data; name="file"; filename="a.pdf"')],
  [MULTIPART, `${PART("form-data")}${PART("form-data; name=token; filename*=x''%ff%")}--b--\r\n`],
  [MULTIPART, `${PART('form-data; name="email"; filename="\0"')}--b--\r\n`],
];
const BROKEN_TUS = [
  { "Upload-Length": "-1" },
  { "Upload-Length": "1e99" },
  { "Upload-Length": "9".repeat(400) },
  { "Upload-Metadata": "filename !!!,__proto__ YQ==" },
  { "Upload-Offset": "x" },
  { "Upload-Defer-Length": "1" },
  { "Upload-Concat": "final;/a" },
  { "Tus-Resumable": "0" },
];

/** Requests that are broken below the level of fields. */
export async function* failuresOnBrokenRequests({ server, ours }, pages) {
  const token = ours.users[ROLE.owner].token;
  const forms = pages.filter(({ handler }) => handler.POST).map(({ path }) => path.replace(/:\w+/g, "1"));
  const tries = [];
  for (const path of [...forms, "/ra/examinations", "/ra/login", "/ra/uploadfile"]) {
    for (const [type, body] of BROKEN_BODIES) {
      tries.push([path, { method: "POST", body, headers: { "Content-Type": type } }]);
    }
  }
  for (const request of REQUESTS.filter(({ isFirst, last, costly }) => isFirst && !last && !costly)) {
    const input = request.input(ours);
    if (request.isPage) {
      tries.push([`${pageAddress(request.name, input).split("?")[0]}?q=%E0%A4%A&next=%00&%=%`]);
    }
    if (/[{:]/.test(request.name)) {
      const [method, template] = request.isPage
        ? ["GET", request.name]
        : request.name.replace(" ", " /ra").split(" ");
      for (const part of ["%", "%00", "%ED%A0%80", "..%2F..%2Fx"]) {
        tries.push([template.replace(/\{\w+\}|:\w+/g, part), { method }]);
      }
    }
    if (request.name.includes(" /uploads")) {
      const { path, ...init } = encode(request.name, input);
      for (const broken of BROKEN_TUS) {
        tries.push([`/ra${path}`, { ...init, headers: { ...init.headers, ...broken } }]);
      }
    }
  }
  for (const path of ["/assets/%", "/assets/%00", "/ra/%", "/%00"]) tries.push([path]);
  for (const Range of ["bytes=9-1", `bytes=${"9".repeat(30)}-`, "bytes=-0", "x"]) {
    tries.push([`/ra/get_file?_id=${ours.ids.fileId}`, { headers: { Range } }]);
  }
  for (const Cookie of ["readout_token=%", "readout_token=%00", "=;;"]) {
    tries.push(["/pro", { headers: { Cookie } }]);
  }

  for (const [path, init] of tries) {
    const answer = await readAnswer(openPage(server, token, path, init));
    if (isFailure(answer, { isPage: !path.startsWith("/ra") })) {
      yield `${path} ${show(init)}: ${summarise(answer)}`;
    }
  }
}

/** A failure, or a refusal that is not in the one error shape. */
function isFailure({ status, text }, { isPage }) {
  return status >= 500 ||
    status >= 400 && !isPage && !/^\{"error":\{"code":"\w+","message":".+"\}\}$/s.test(text);
}

function show(value) {
  return String(JSON.stringify(value)).slice(0, 200);
}

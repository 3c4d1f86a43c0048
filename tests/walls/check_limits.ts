import { API } from "../../contract/api/api.ts";
import { ROLE } from "../../contract/roles.ts";
import { FORM_ROUTES } from "../../server/files/form_routes.ts";
import { REQUESTS, rightfulToken } from "./routes.ts";
import { encode, openPage, readAnswer, summarise } from "./send.ts";

const [KB, MB] = [2 ** 10, 2 ** 20];

/** As docs/security.md states them. Every other call takes 1 MB. */
const LARGER_BODIES = {
  "POST /workflows": 64 * MB,
  "POST /vars": 16 * MB,
  "POST /export": 16 * MB,
  "POST /preselect_vars": 16 * MB,
  "PUT /preselect_vars": 16 * MB,
  "POST /sign_out_preview": 16 * MB,
  "POST /sign_out_vars": 16 * MB,
  "POST /make_report_vars": 16 * MB,
  "POST /pseudopanel_import": 16 * MB,
  "POST /list_preview": 12 * MB,
  "POST /list_import": 12 * MB,
  "POST /file_twins": 4 * MB,
};

/** No body here ever ends, so an answer shows that the server did not wait for all of it. */
export async function* oversizedBodiesTaken({ server, ours }, pages) {
  const owner = ours.users[ROLE.owner].token;
  const tries = [];
  for (
    const request of REQUESTS.filter(({ name, isFirst }) => isFirst && name in API && !name.startsWith("GET"))
  ) {
    const { method, path } = encode(request.name, request.input(ours));
    const token = await rightfulToken(server, ours, request);
    tries.push([413, { method, path: `/ra${path}`, token, length: (LARGER_BODIES[request.name] ?? MB) + 1 }]);
  }
  for (const { path } of pages.filter(({ handler }) => handler.POST)) {
    const form = { path, token: path.startsWith("/provider") ? server.owner.token : owner };
    tries.push([413, { ...form, length: 64 * KB + 1 }], [413, { ...form, sent: " ".repeat(64 * KB + 1) }]);
  }
  tries.push(
    [413, { path: "/ra/login", sent: " ".repeat(MB + 1) }],
    [413, { path: "/pv/examinations", token: owner, sent: " ".repeat(MB + 1) }],
    [401, { path: "/ra/workflows", sent: "{" }],
  );
  const part = (disposition) => `--b\r\nContent-Disposition: form-data; ${disposition}\r\n\r\n`;
  for (const call of Object.keys(FORM_ROUTES)) {
    const form = {
      path: `/ra${call.split(" ")[1]}`,
      headers: { "Content-Type": "multipart/form-data; boundary=b" },
    };
    tries.push(
      [401, { ...form, sent: part('name="file"; filename="a.pdf"') + "x".repeat(4 * MB) }],
      [413, { ...form, token: owner, sent: `${part('name="a"')}1\r\n`.repeat(60) }],
      [413, { ...form, token: owner, sent: `${part('name="a"')}${"x".repeat(17 * KB)}\r\n`.repeat(2) }],
    );
  }
  for (const [status, request] of tries) {
    const answered = await statusBeforeEnd(server, request);
    if (answered !== status) yield `${request.path} answered ${answered}, not ${status}`;
  }

  const { path, headers } = encode("POST /uploads", {
    projectId: ours.ids.projectId,
    filename: "S_R1.fastq",
  });
  const init = { method: "POST", headers: { ...headers, "Upload-Length": String(128e9 + 1) } };
  const answer = await readAnswer(openPage(server, owner, `/ra${path}`, init));
  if (answer.status !== 413) yield `An upload over 128 GB: ${summarise(answer)}`;
}

export async function* overgrownJsonTaken({ server, ours }) {
  const nested = (levels) => `${"[".repeat(levels - 1)}${"]".repeat(levels - 1)}`;
  const list = (items) => `[${"0,".repeat(items - 1)}0]`;
  const tries = [
    [nested(16), /"vars"/],
    [nested(17), /nested over 16 deep/],
    [nested(4e6), /nested over 16 deep/],
    [JSON.stringify(`\\"${nested(99)}`), /"vars"/],
    [list(50_000), /"vars"/],
    [list(50_001), /over 50,000 items/],
  ];
  for (const [value, expected] of tries) {
    const body = `{"id_examination":${ours.ids.sampleId},"extra":${value}}`;
    const answer = await readAnswer(
      openPage(server, ours.users[ROLE.viewer].token, "/ra/vars", { method: "POST", body }),
    );
    if (!expected.test(answer.text)) yield `${value.slice(0, 20)} of ${value.length}: ${summarise(answer)}`;
  }
}

/** Sends only the head of a request that declares `length`, or `sent` as the first chunk of one that does not. */
async function statusBeforeEnd({ url }, { method = "POST", path, token, headers, length, sent }) {
  const { host, hostname, port } = new URL(url);
  const connection = await Deno.connect({ hostname, port: Number(port) });
  const fields = Object.entries({
    Host: host,
    ...token && { Authorization: token },
    ...length ? { "Content-Length": length } : { "Transfer-Encoding": "chunked" },
    ...headers,
  }).map(([name, value]) => `${name}: ${value}\r\n`);
  const chunk = length ? "" : `${sent.length.toString(16)}\r\n${sent}\r\n`;
  const writing = connection.writable.getWriter()
    .write(new TextEncoder().encode(`${method} ${path} HTTP/1.1\r\n${fields.join("")}\r\n${chunk}`)).catch(
      () => {},
    );
  const close = () => connection[Symbol.dispose]();
  const timer = setTimeout(close, 20_000);
  const head = new Uint8Array(12);
  await connection.read(head).catch(() => {});
  clearTimeout(timer);
  close();
  await writing;
  return Number(new TextDecoder().decode(head).split(" ")[1]) || "nothing";
}

import { Buffer } from "node:buffer";
import { toWire } from "../../contract/wire_names.ts";
import { FORM_ROUTES } from "../../server/files/form_routes.ts";

const TUS = { "Tus-Resumable": "1.0.0" };

/** Sends plain fields to a route of the OpenAPI document, in the way that the route takes them. */
export function send({ url }, token, call, input, prefix = "/ra") {
  const { method, path, headers, body } = encode(call, input);
  return fetch(url + prefix + path, {
    method,
    body,
    headers: { ...headers, ...token && { Authorization: token } },
  });
}

export function encode(call, input) {
  const [method, template] = call.split(" ");
  const { file, ...rest } = input;
  const fields = new Map(Object.entries(toWire(file instanceof File ? rest : input)));
  const path = template.replace(/\{(\w+)\}/g, (_, name) => {
    const value = asText(fields.get(name));
    fields.delete(name);
    return encodeURIComponent(value);
  });
  const texts = [...fields].filter(([, value]) => value !== undefined).map((
    [name, value],
  ) => [name, asText(value)]);
  if (method === "GET") return { method, path: `${path}?${new URLSearchParams(texts)}` };
  if (call in FORM_ROUTES) {
    const body = new FormData();
    for (const field of texts) body.append(...field);
    if (file instanceof File) body.append("file", file);
    return { method, path, body };
  }
  if (call === "POST /uploads") {
    const metadata = texts.map(([name, value]) => `${name} ${Buffer.from(value).toString("base64")}`).join();
    return { method, path, headers: { ...TUS, "Upload-Length": "100", "Upload-Metadata": metadata } };
  }
  if (call === "PATCH /uploads/{id}") {
    const headers = { ...TUS, "Upload-Offset": "0", "Content-Type": "application/offset+octet-stream" };
    return { method, path, headers, body: "part" };
  }
  return { method, path, headers: TUS, body: JSON.stringify(Object.fromEntries(fields)) };
}

/** Opens a page as a browser does, with a cookie. */
export function openPage({ url }, token, path, { headers, ...init } = {}) {
  return fetch(url + path, {
    redirect: "manual",
    headers: { Origin: url, ...token && { Cookie: `readout_token=${token}` }, ...headers },
    ...init,
  });
}

export async function readAnswer(answer) {
  const response = await answer;
  const { status, ok, headers } = response;
  const bytes = await response.bytes();
  const type = headers.get("Content-Type") ?? "";
  return { status, ok, headers, type, bytes, text: new TextDecoder().decode(bytes) };
}

export function summarise({ status, type, text }) {
  return `${status} ${type.includes("json") ? text.slice(0, 160) : type}`;
}

function asText(value) {
  return (typeof value === "object" ? JSON.stringify(value) : String(value)).toWellFormed();
}

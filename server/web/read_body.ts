import { Buffer } from "node:buffer";
import { Refused } from "../errors.ts";

const MAX_NESTING = 16;
const MAX_ITEMS = 50_000;
const MAX_FORM_LENGTH = 65_536;
const FORM = /^(application\/x-www-form-urlencoded|multipart\/form-data)/i;

/** A request's JSON object or form fields; none without a body. Reading stops at `maxBytes`. */
export async function readBody(request: Request, maxBytes: number): Promise<object> {
  const text = decode(await readBytes(request, maxBytes));
  if (text.trim() === "") return {};
  const type = request.headers.get("Content-Type") ?? "";
  // `curl -d` labels JSON as a form too.
  return FORM.test(type) && /^(--|[\w%]+=)/.test(text) ? await parseForm(text, type) : parseJson(text);
}

async function parseForm(text: string, type: string): Promise<object> {
  if (text.length > MAX_FORM_LENGTH) throw new Refused("too_large", "The form is too long. Send it as JSON.");
  const fields = await new Response(text, { headers: { "Content-Type": type } }).formData().then(
    (form) => [...form],
    () => undefined,
  );
  if (!fields || fields.some(([, value]) => typeof value !== "string" || value.includes("\uFFFD"))) {
    throw new Refused("invalid", "The request body is not a form of text fields in UTF-8.");
  }
  if (new Set(fields.map(([name]) => name)).size < fields.length) {
    throw new Refused("invalid", "The form repeats a field. Send lists as JSON.");
  }
  return Object.fromEntries(fields);
}

function parseJson(text: string): object {
  checkShape(text);
  let body: unknown;
  try {
    body = JSON.parse(text);
  } catch {
    throw new Refused("invalid", "The request body is not valid JSON.");
  }
  if (body === null || typeof body !== "object" || Array.isArray(body)) {
    throw new Refused("invalid", "The request body must be a JSON object.");
  }
  return body;
}

async function readBytes({ headers, body }: Request, maxBytes: number): Promise<Uint8Array> {
  const pieces: Uint8Array[] = [];
  let size = 0;
  const isDeclaredOver = Number(headers.get("Content-Length")) > maxBytes;
  try {
    for await (const piece of isDeclaredOver ? [] : body?.values({ preventCancel: true }) ?? []) {
      if ((size += piece.length) > maxBytes) break;
      pieces.push(piece);
    }
  } catch {
    throw new Refused("invalid", "The request body did not arrive whole. Send it again.");
  }
  if (isDeclaredOver || size > maxBytes) {
    throw new Refused("too_large", `The request body is over the limit of ${maxBytes / 2 ** 20} MB.`);
  }
  return Buffer.concat(pieces);
}

/** A lenient decoder would store a name sent in another encoding with its accented letters replaced. */
function decode(bytes: Uint8Array): string {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new Refused("invalid", "The request body is not in UTF-8.");
  }
}

/** Comes before parsing, because building and checking millions of values would hold up every other request. */
function checkShape(json: string): void {
  const items: number[] = [];
  for (let at = 0; at < json.length; at++) {
    const character = json[at];
    if (character === '"') {
      while (++at < json.length && json[at] !== '"') if (json[at] === "\\") at++;
    } else if (character === "]" || character === "}") items.pop();
    else if ((character === "[" || character === "{") && items.push(1) > MAX_NESTING) {
      throw new Refused("invalid", `The request body is nested over ${MAX_NESTING} deep.`);
    } else if (character === "," && items.length > 0 && ++items[items.length - 1] > MAX_ITEMS) {
      throw new Refused("invalid", `A list in the request has over ${MAX_ITEMS.toLocaleString("en")} items.`);
    }
  }
}

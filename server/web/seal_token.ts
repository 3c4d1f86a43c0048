import { Buffer } from "node:buffer";
import { createCipheriv, createDecipheriv, createHmac, randomBytes } from "node:crypto";
import type { Context } from "hono";
import { headerToken } from "./request_scope.ts";
import { sessionCookie } from "./session_cookie.ts";

const CIPHER = "aes-256-gcm";
const [NONCE_BYTES, TAG_BYTES] = [12, 16];

/** A token in a form that may stand in an address and its history: only this browser's present sign-in opens it. */
export function sealToken(http: Context, token: string): string {
  const nonce = randomBytes(NONCE_BYTES);
  const cipher = createCipheriv(CIPHER, keyOf(http), nonce);
  const sealed = Buffer.concat([cipher.update(token), cipher.final()]);
  return Buffer.concat([nonce, cipher.getAuthTag(), sealed]).toString("base64url");
}

/** Empty if another sign-in sealed it, or none. */
export function unsealToken(http: Context, sealed = ""): string {
  const bytes = Buffer.from(sealed, "base64url");
  try {
    const nonce = bytes.subarray(0, NONCE_BYTES);
    const cipher = createDecipheriv(CIPHER, keyOf(http), nonce, { authTagLength: TAG_BYTES });
    cipher.setAuthTag(bytes.subarray(NONCE_BYTES, NONCE_BYTES + TAG_BYTES));
    return Buffer.concat([cipher.update(bytes.subarray(NONCE_BYTES + TAG_BYTES)), cipher.final()]).toString();
  } catch {
    return "";
  }
}

// Not the token's plain hash, which the database holds.
function keyOf(http: Context): Buffer {
  const present = headerToken(http) ?? sessionCookie(http) ?? "";
  return createHmac("sha256", present).update("offered token").digest();
}

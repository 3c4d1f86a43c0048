import { Buffer } from "node:buffer";
import { randomBytes, scrypt, timingSafeEqual } from "node:crypto";

// One of OWASP's equivalent settings; it needs 32 MB per hash.
const COST = { N: 2 ** 15, r: 8, p: 3 };

/** The result names its own cost, so that the cost can rise without locking anyone out. */
export async function hashPassword(password: string, cost = COST): Promise<string> {
  const salt = randomBytes(16);
  const key = await derive(password, salt, cost);
  return ["scrypt", cost.N, cost.r, cost.p, salt.toString("base64"), key.toString("base64")].join("$");
}

/** Without a hash it does the same work and says no, so that timing does not tell who has an account. */
export async function verifyPassword(password: string, hash: string | undefined): Promise<boolean> {
  if (!hash) return await hashPassword(password).then(() => false);
  const [, N, r, p, salt, key] = hash.split("$");
  const derived = await derive(password, Buffer.from(salt, "base64"), {
    N: Number(N),
    r: Number(r),
    p: Number(p),
  });
  return timingSafeEqual(derived, Buffer.from(key, "base64"));
}

function derive(password: string, salt: Buffer, cost: typeof COST): Promise<Buffer> {
  return new Promise((resolve, reject) =>
    scrypt(
      password.normalize("NFKC"),
      salt,
      32,
      { ...cost, maxmem: 256 * Math.max(cost.N, COST.N) * cost.r },
      (error, key) => error ? reject(error) : resolve(key),
    )
  );
}

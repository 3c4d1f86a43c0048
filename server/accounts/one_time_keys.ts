import type { Db } from "../db/database.ts";
import { publicUrl, type Settings } from "../settings.ts";
import { hashSecret, inSeconds, newSecret } from "./secrets.ts";

/** A key is mailed in a link, or carries a sign-in from its password to its second step. */
export const KEY_SECONDS = { invitation: 7 * 24 * 3600, reset: 3600, second_step: 300 } as const;
export type KeyPurpose = keyof typeof KEY_SECONDS;

export interface KeyHolder {
  keyId: number;
  purpose: KeyPurpose;
  userId: number;
  email: string;
  /** Of the password that was given with a registration. It is not the account's until the link is used. */
  registeredHash: string | null;
}

export async function issueKey(
  trx: Db,
  userId: number,
  purpose: KeyPurpose,
  passwordHash?: string | null,
): Promise<string> {
  const key = newSecret();
  await trx.deleteFrom("oneTimeKeys").where("expiresAt", "<", inSeconds(0)).execute();
  await trx.insertInto("oneTimeKeys")
    .values({
      hash: hashSecret(key),
      userId,
      purpose,
      passwordHash,
      expiresAt: inSeconds(KEY_SECONDS[purpose]),
    })
    .execute();
  return key;
}

export function passwordLink(settings: Settings, key: string): string {
  return `${publicUrl(settings)}/account/password?key=${key}`;
}

/** Only looks, so that a mail scanner that follows a link does not use it up. */
export function findKey(db: Db, key: string, purposes: KeyPurpose[]): Promise<KeyHolder | undefined> {
  return db.selectFrom("oneTimeKeys as keys").innerJoin("users", "users.id", "keys.userId")
    .select(["keys.id as keyId", "purpose", "userId", "email", "keys.passwordHash as registeredHash"])
    .where("hash", "=", hashSecret(key)).where("purpose", "in", purposes)
    .where("keys.expiresAt", ">", inSeconds(0)).executeTakeFirst();
}

/** Of two requests with the same key, one gets true. */
export async function spendKey(trx: Db, { keyId }: KeyHolder): Promise<boolean> {
  return await trx.deleteFrom("oneTimeKeys").where("id", "=", keyId).returning("id").executeTakeFirst() !==
    undefined;
}

import { sql } from "kysely";
import { randomBytes } from "node:crypto";
import { Secret, TOTP } from "otpauth";
import type { Db } from "../db/database.ts";
import { Refused } from "../errors.ts";
import type { Services } from "../services.ts";
import { recordAccountEvent } from "./account_event.ts";
import { hashSecret } from "./secrets.ts";
import type { Counter } from "./throttle.ts";

const RECOVERY_CODES = 10;
/** 80 bits: too many to try against a stolen hash. */
const RECOVERY_BYTES = 10;

/** Uses up a code from the app or a recovery code, or refuses. */
export async function checkCode(
  { db, throttle }: Services,
  userId: number,
  typed: string,
  refusal: "unauthenticated" | "invalid",
): Promise<void> {
  const counter: Counter = ["codeByAccount", userId];
  await throttle.take(counter);
  const code = bare(typed);
  if (!await (/^\d{6}$/.test(code) ? spendAppCode : spendRecoveryCode)(db, userId, code)) {
    await recordAccountEvent(db, { userId }, userId, "user.code_failed");
    throw new Refused(refusal, "This code is wrong or has been used. Enter the next one from your app.");
  }
  await throttle.giveBack(counter);
}

/** The codes to show once, and the hashes to keep. */
export function newRecoveryCodes(): { codes: string[]; hashes: string[] } {
  const codes = Array.from({ length: RECOVERY_CODES }, () => {
    const { base32 } = Secret.fromHex(randomBytes(RECOVERY_BYTES).toString("hex"));
    return base32.toLowerCase().match(/.{4}/g)!.join("-");
  });
  return { codes, hashes: codes.map((code) => hashSecret(bare(code))) };
}

async function spendAppCode(db: Db, userId: number, token: string): Promise<boolean> {
  const { totpSecret } = await db.selectFrom("users").select("totpSecret").where("id", "=", userId)
    .executeTakeFirstOrThrow();
  if (!totpSecret) return false;
  const totp = new TOTP({ secret: totpSecret });
  const timestamp = Date.now();
  const drift = totp.validate({ token, timestamp, window: 1 });
  if (drift === null) return false;
  const step = totp.counter({ timestamp }) + drift;
  return await db.updateTable("users").set({ totpLastStep: step })
    .where("id", "=", userId).where("totpLastStep", "<", step).returning("id").executeTakeFirst() !==
    undefined;
}

function spendRecoveryCode(db: Db, userId: number, code: string): Promise<boolean> {
  const hash = hashSecret(code);
  return db.transaction().execute(async (trx) => {
    const spent = await trx.updateTable("users").set({
      recoveryHashes: sql`array_remove(recovery_hashes, ${hash})`,
    })
      .where("id", "=", userId).where(sql<boolean>`${hash} = any(recovery_hashes)`).returning("id")
      .executeTakeFirst();
    if (spent) await recordAccountEvent(trx, { userId }, userId, "user.use_recovery_code");
    return spent !== undefined;
  });
}

function bare(code: string): string {
  return code.replace(/[\s-]/g, "").toLowerCase();
}

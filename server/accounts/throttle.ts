import { join } from "node:path";
import { Refused } from "../errors.ts";
import { hashSecret } from "./secrets.ts";

const MINUTE = 60_000;
const REMEMBERED_MS = 90 * 24 * 60 * MINUTE;

/** How many attempts each window allows. A window starts with its first attempt and is never extended. */
export const LIMITS = {
  signInByPair: { attempts: 10, minutes: 15 },
  signInByAccount: { attempts: 50, minutes: 15 },
  signInByAddress: { attempts: 100, minutes: 15 },
  codeByAccount: { attempts: 5, minutes: 15 },
  resetByAccount: { attempts: 5, minutes: 60 },
  resetByAddress: { attempts: 30, minutes: 60 },
  linkByAddress: { attempts: 30, minutes: 15 },
  registrationByAccount: { attempts: 5, minutes: 60 },
  registrationByAddress: { attempts: 20, minutes: 60 },
} as const;

/** A limit, and whom it counts. */
export type Counter = [limit: keyof typeof LIMITS, ...who: (string | number)[]];

interface Window {
  attempts: number;
  endsAt: number;
}

/** Counts attempts in Deno KV. Its keys are hashes, and losing the file only forgets the counts. */
export class Throttle implements Disposable {
  private constructor(private readonly kv: Deno.Kv, private readonly now: () => number) {}

  static async open(dataDir: string, now = Date.now): Promise<Throttle> {
    return new Throttle(await Deno.openKv(join(dataDir, "throttle.sqlite")), now);
  }

  /**
   * Counts one attempt on all counters, or refuses and counts none. It comes before the attempt,
   * so that guesses sent side by side cannot all slip under the limit.
   */
  take(...counters: Counter[]): Promise<void> {
    return this.#change(counters, (window, limit) => {
      if (window.attempts < LIMITS[limit].attempts) return window.attempts + 1;
      const minutes = Math.ceil((window.endsAt - this.now()) / MINUTE);
      throw new Refused("too_many", `Too many attempts. Try again in ${minutes} min.`);
    });
  }

  /** Takes back an attempt that proved right. */
  giveBack(...counters: Counter[]): Promise<void> {
    return this.#change(counters, ({ attempts }) => Math.max(0, attempts - 1));
  }

  clear(counter: Counter): Promise<void> {
    return this.kv.delete(keyOf(counter));
  }

  /** Notes that the owner of an account has proved themselves from a client address. */
  async remember(email: string, address: string): Promise<void> {
    await this.kv.set(keyOf(["known", email, address]), true, { expireIn: REMEMBERED_MS });
  }

  async remembers(email: string, address: string): Promise<boolean> {
    return (await this.kv.get(keyOf(["known", email, address]))).value !== null;
  }

  async #change(counters: Counter[], count: (window: Window, limit: Counter[0]) => number): Promise<void> {
    for (let done = false; !done;) {
      const entries = await this.kv.getMany<Window[]>(counters.map(keyOf));
      const now = this.now();
      const change = this.kv.atomic().check(...entries);
      for (const [index, { key, value }] of entries.entries()) {
        const [limit] = counters[index];
        // Deno KV may keep an entry for a while after it has expired.
        const window = value && value.endsAt > now
          ? value
          : { attempts: 0, endsAt: now + LIMITS[limit].minutes * MINUTE };
        change.set(key, { ...window, attempts: count(window, limit) }, { expireIn: window.endsAt - now });
      }
      done = (await change.commit()).ok;
    }
  }

  [Symbol.dispose](): void {
    this.kv.close();
  }
}

function keyOf([kind, ...who]: [string, ...(string | number)[]]): Deno.KvKey {
  return [kind, hashSecret(JSON.stringify(who))];
}

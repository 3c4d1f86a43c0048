import type { Database } from "../db/database.ts";
import { Refused } from "../errors.ts";
import { hashSecret } from "./secrets.ts";
import { openKvStore, sharedStore, type ThrottleStore, type Window } from "./throttle_store.ts";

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

/** Counts attempts, under keys that are hashes. */
export class Throttle implements Disposable {
  constructor(private readonly store: ThrottleStore, private readonly now = Date.now) {}

  static async open({ db, exclusive }: Database, dataDir: string): Promise<Throttle> {
    return new Throttle(exclusive ? await openKvStore(dataDir) : sharedStore(db));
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
    return this.store.delete(keyOf(counter));
  }

  /** Notes that the owner of an account has proved themselves from a client address. */
  remember(email: string, address: string): Promise<void> {
    const window = { attempts: 0, endsAt: this.now() + REMEMBERED_MS };
    return this.store.change([keyOf(["known", email, address])], () => [window]);
  }

  async remembers(email: string, address: string): Promise<boolean> {
    return ((await this.store.get(keyOf(["known", email, address])))?.endsAt ?? 0) > this.now();
  }

  #change(counters: Counter[], count: (window: Window, limit: Counter[0]) => number): Promise<void> {
    return this.store.change(counters.map(keyOf), (windows) =>
      counters.map(([limit], index) => {
        const [now, kept] = [this.now(), windows[index]];
        const window = kept && kept.endsAt > now
          ? kept
          : { attempts: 0, endsAt: now + LIMITS[limit].minutes * MINUTE };
        return { endsAt: window.endsAt, attempts: count(window, limit) };
      }));
  }

  [Symbol.dispose](): void {
    this.store[Symbol.dispose]();
  }
}

function keyOf([kind, ...who]: [string, ...(string | number)[]]): string {
  return `${kind}:${hashSecret(JSON.stringify(who))}`;
}

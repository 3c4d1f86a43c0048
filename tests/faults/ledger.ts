import { setTimeout as sleep } from "node:timers/promises";
import { ApiError } from "../../client/api_client.ts";

const RETRY_MS = 400;
const GIVE_UP_MS = 300_000;
/** No answer, and the two answers that name an outage. */
const PASSING = [0, 503, 507];

/** What the clients were told, kept apart from the product. */
export class Ledger {
  /** Acknowledged writes, each with its `action`. */
  writes = [];
  /** Requests that failed in an outage, each of which may or may not have taken effect. */
  doubts = [];
  /** Acknowledged offsets of uploads. */
  offsets = 0;
  /** Offsets that went back, and uploads that vanished. */
  losses = [];
  /** Answers that no outage excuses. */
  surprises = [];

  acknowledged(action) {
    return this.writes.filter((write) => write.action === action);
  }

  /** Sends a write once, and records the outcome. Nothing unless it was acknowledged. */
  async write(action, about, send) {
    const answer = await this.ask(action, send);
    if (answer) this.writes.push({ action, ...about, answer });
    return answer;
  }

  /** Nothing if an outage was in the way, or if another request has changed the sample meanwhile. */
  async ask(action, send) {
    try {
      return await send();
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      if (PASSING.includes(error.status)) this.doubts.push({ action, code: error.code });
      else if (error.status !== 409) this.surprises.push(`${action}: ${error.status} ${error.message}`);
      await sleep(RETRY_MS);
    }
  }

  /** Asks until there is an answer. */
  async insist(action, send) {
    for (const start = Date.now(); Date.now() - start < GIVE_UP_MS;) {
      const answer = await this.ask(action, send);
      if (answer) return answer;
    }
    throw new Error(`No answer to ${action} in ${GIVE_UP_MS / 1000} s. ${this.surprises.at(-1) ?? ""}`);
  }
}

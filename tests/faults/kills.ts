import { setTimeout as sleep } from "node:timers/promises";
import { PHASES } from "./phases.ts";

const VICTIMS = ["server", "worker", "PostgreSQL"];
/** About as long as each phase lasts. */
const LONGEST_DELAY_MS = { "upload": 1200, "analysis": 8000, "import": 800, "sign-out": 2000 };
/** A kill whose phase is slow to come lets so many others pass it. */
const LOOK_AHEAD = 4;
const LOOK_EVERY_MS = 40;
const PATIENCE_MS = 300_000;

/** Every victim in every phase equally often, in a seeded order and with seeded delays. */
export function planKills(count, random) {
  const pairs = VICTIMS.flatMap((victim) => PHASES.map((phase) => ({ victim, phase })));
  const shuffled = () =>
    pairs.map((pair) => [random.next(), pair]).sort(([a], [b]) => a - b).map(([, p]) => p);
  return Array.from({ length: Math.ceil(count / pairs.length) }, shuffled).flat().slice(0, count)
    .map((pair) => ({ ...pair, delayMs: random.int(0, LONGEST_DELAY_MS[pair.phase]) }));
}

/** Yields each kill once its victim is back. A kill is made only while its phase is seen to be under way. */
export async function* makeKills(site, phases, plan) {
  const pending = plan.map((kill) => ({ ...kill }));
  for (let last = Date.now(); pending.length > 0; await sleep(LOOK_EVERY_MS)) {
    const next = pending.slice(0, LOOK_AHEAD);
    if (Date.now() - last > PATIENCE_MS) {
      throw new Error(`No ${next[0].phase} came to the ${next[0].victim}.`);
    }
    const kill = await firstUnderWay(phases, next);
    // Nothing more is begun for a phase that has come.
    phases.want(kill ? next.filter(({ phase }) => phase === "sign-out") : next);
    if (!kill) continue;
    await sleep(kill.delayMs);
    if (!await comesAgain(phases, kill)) {
      kill.delayMs = Math.floor(kill.delayMs / 2);
      continue;
    }
    await site.killAndRestart(kill.victim);
    pending.splice(pending.indexOf(kill), 1);
    last = Date.now();
    yield kill;
  }
  phases.want([]);
}

/** Analyses and imports first, since they cost the most to bring about. */
async function firstUnderWay(phases, kills) {
  const rank = ({ phase }) => ["import", "analysis", "sign-out", "upload"].indexOf(phase);
  for (const kill of kills.toSorted((a, b) => rank(a) - rank(b))) {
    if (await phases.isUnderWay(kill)) return kill;
  }
}

/** The delay may have ended between two batches, tools or requests. */
async function comesAgain(phases, kill) {
  for (const start = Date.now(); Date.now() - start < 1500; await sleep(5)) {
    if (await phases.isUnderWay(kill)) return true;
  }
  return false;
}

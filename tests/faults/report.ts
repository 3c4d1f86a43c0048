import { PHASES } from "./phases.ts";

/** The faults that were made and the checks' outcomes, printed as they come. */
export class Report {
  passed = 0;
  failed = 0;
  #faults = [];
  #start = Date.now();

  say(run, text) {
    console.log(
      "%s",
      `${String(Math.round((Date.now() - this.#start) / 1000)).padStart(4)} s  ${run}: ${text}`,
    );
  }

  count(fault) {
    this.#faults.push(fault);
  }

  fail(run, name, error) {
    this.failed++;
    const cause = error?.suppressed ?? error;
    this.say(run, `FAILED ${name}${cause ? `\n${cause.stack.slice(0, 3000)}` : ""}`);
  }

  /** Whether it passed. */
  async check(run, name, test) {
    try {
      await test();
    } catch (error) {
      this.fail(run, name, error);
      return false;
    }
    this.passed++;
    this.say(run, `ok ${name}`);
    return true;
  }

  table() {
    const line = (head, cells) => head.padEnd(22) + cells.map((cell) => String(cell).padStart(10)).join("");
    const rows = [...Map.groupBy(this.#faults, ({ victim }) => victim)].map(([victim, faults]) =>
      line(victim, PHASES.map((phase) => faults.filter((fault) => fault.phase === phase).length))
    );
    return [line("", PHASES), ...rows].join("\n");
  }
}

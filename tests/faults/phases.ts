import { descendsFrom, processesUnder } from "./processes.ts";

export const PHASES = ["upload", "analysis", "import", "sign-out"];
const WORKERS = ["server", "worker"];
/** A process that was seen at an analysis this lately is taken to be at it still. */
const BUSY_MS = 3000;

const LOADING = `select distinct application_name as name from pg_stat_activity
  where xact_start is not null and pid <> pg_backend_pid() and query ~ '^copy (calls|variants|annotation)'`;

/** Sees which phases are under way, from outside the product. */
export class Phases {
  #busyAt = { server: 0, worker: 0 };

  constructor(site, staff) {
    Object.assign(this, { site, staff });
  }

  /** For a server or a worker, an analysis or an import must be its own. */
  async isUnderWay({ victim, phase }) {
    if (phase === "upload") return this.staff.sending.size > 0;
    if (phase === "sign-out") return this.staff.isSigning;
    const names = phase === "analysis" ? this.#runningTools() : await this.#loadingCalls();
    for (const name of names) this.#busyAt[name] = Date.now();
    return WORKERS.includes(victim) ? names.includes(victim) : names.length > 0;
  }

  /** Asks the staff for the work that these faults need, where there is a process to take it. */
  want(faults) {
    for (const name of this.#runningTools()) this.#busyAt[name] = Date.now();
    const isFree = (name) => Date.now() - this.#busyAt[name] > BUSY_MS;
    const possible = faults.filter(({ victim, phase }) =>
      phase === "sign-out" || (WORKERS.includes(victim) ? [victim] : WORKERS).some(isFree)
    );
    this.staff.wanted = new Set(possible.map(({ phase }) => phase));
  }

  /** Only the pipeline's tools work inside a scratch folder. */
  #runningTools() {
    const { dataDir, running } = this.site;
    const processes = processesUnder(dataDir);
    const tools = processes.filter(({ cwd }) => cwd.startsWith(`${dataDir}/scratch/`));
    return WORKERS.filter((name) =>
      tools.some((tool) => descendsFrom(processes, tool, running[name].child.pid))
    );
  }

  async #loadingCalls() {
    return (await this.site.rows(LOADING).catch(() => [])).map(({ name }) => name);
  }
}

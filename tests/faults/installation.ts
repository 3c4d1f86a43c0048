import { cpSync } from "node:fs";
import pg from "pg";
import { freePort, startPostgres } from "../support/postgres.ts";
import { runCli } from "../support/run_cli.ts";
import { startSeaweed } from "../support/seaweed.ts";
import { spawnCli } from "../support/serve_process.ts";
import { serverEnvironment, signIn, until } from "../support/test_server.ts";
import { smallDisk } from "./small_disk.ts";

const COMMANDS = {
  server: { args: ["serve"], ready: /Readout is ready/ },
  worker: { args: ["worker"], ready: /worker is ready/ },
};

/** Readout on a PostgreSQL server of its own, as real processes. All that it starts ends with `stack`. */
export class Installation {
  /** The server and the worker that run now. Both take analyses, one each. */
  running = {};
  /** Every process that was started, with its output. */
  history = [];

  static async create(stack, folder, { s3 = false, smallDisks = false } = {}) {
    const site = Object.assign(new Installation(), { stack, folder, dataDir: `${folder}/data` });
    const postgresDir = `${folder}/postgres`;
    Deno.mkdirSync(site.dataDir, { recursive: true });
    if (smallDisks) {
      site.disks = { data: stack.use(smallDisk(site.dataDir)), postgres: stack.use(smallDisk(postgresDir)) };
    }
    Deno.chmodSync(site.dataDir, 0o700);
    const settings = { fsync: "on", max_wal_size: "128MB" };
    site.postgres = stack.use(await startPostgres({ folder: postgresDir, settings }));
    if (s3) site.s3 = stack.use(await startSeaweed());
    site.environment = await serverEnvironment(site.dataDir, {
      ...site.s3?.environment,
      DATABASE_URL: site.postgres.url,
      PORT: String(freePort()),
      READOUT_THREADS: "1",
    });
    site.url = `http://127.0.0.1:${site.environment.PORT}`;
    site.pool = new pg.Pool({ connectionString: site.postgres.url, max: 2 });
    site.pool.on("error", () => {}).on("connect", (client) => client.on("error", () => {}));
    stack.defer(() => site.pool.end());
    return site;
  }

  /** Starts an empty installation, with the reference of the inputs. */
  async open(inputs) {
    cpSync(inputs.references, `${this.dataDir}/references`, { recursive: true, verbatimSymlinks: true });
    await Promise.all([this.start("server"), this.start("worker")]);
    this.owner = await signIn(this.url);
  }

  async start(name, flags = []) {
    const { args, ready } = COMMANDS[name];
    // The name tells its connections from the other's.
    const environment = { ...this.environment, PGAPPNAME: name };
    const started = this.stack.use(spawnCli([...args, ...flags], environment, this.dataDir));
    this.history.push(Object.assign(started, { name }));
    await started.says(ready);
    this.running[name] = started;
  }

  /** The signal is sent before this first waits. */
  async killAndRestart(victim) {
    if (victim === "PostgreSQL") {
      await this.postgres.kill();
      return await this.recoverPostgres();
    }
    await Object.assign(this.running[victim], { wasKilled: true }).kill();
    await this.start(victim);
  }

  recoverPostgres() {
    return until(() => this.postgres.start().then(() => this.rows("select")).catch(() => false), 120);
  }

  async rows(text, ...values) {
    return (await this.pool.query(text, values)).rows;
  }

  /** The output of an operator's command, which must succeed. */
  async command(...args) {
    const { code, stdout, stderr } = await runCli(args, this.environment);
    if (code !== 0) throw new Error(`readout ${args[0]} ended with ${code}: ${stderr}${stdout}`);
    return stdout;
  }

  /** How often the servers and workers have logged this so far. */
  logged(pattern) {
    return this.history.reduce((sum, { output }) => sum + output.split(pattern).length - 1, 0);
  }
}

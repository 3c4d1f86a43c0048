import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, globSync, readFileSync } from "node:fs";
import process from "node:process";
import { tempDir } from "./temp_dir.ts";

/** PostgreSQL refuses to run as root. */
const NOBODY = process.getuid?.() === 0 ? { uid: 65534, gid: 65534 } : undefined;
const CLUSTER = ["-D", "data", "-U", "readout", "-A", "trust", "-E", "UTF8", "--locale=C", "--no-sync"];
const LOG_CHARACTERS = 8192;

export interface PostgresOptions {
  /** As in postgresql.conf. `fsync` is off unless set here. */
  settings?: Record<string, string | number>;
  /**
   * Where to keep the data, in place of a temporary folder. It is not removed, and data in it is used again.
   * Under root the server runs as `nobody`, who must be able to pass through the folders above it.
   */
  folder?: string;
}

export interface TestPostgres extends AsyncDisposable {
  /** For `DATABASE_URL`: a database that starts out empty. */
  url: string;
  /** Ends the server and all its processes with SIGKILL. */
  kill(): Promise<void>;
  /** Starts it on the same folder and port, unless it runs, and waits until it has recovered. */
  start(): Promise<void>;
}

interface ServerProcess {
  pid: number;
  isRunning(): boolean;
  /** Settles when the last of its processes has ended. */
  closed: Promise<unknown>;
}

/** The folder of Debian's PostgreSQL server programs, which are not on the PATH. */
export function postgresPrograms(): string | undefined {
  return globSync("/usr/lib/postgresql/*/bin/initdb").sort().at(-1)?.replace(/\/initdb$/, "");
}

/** A PostgreSQL server of its own on a loopback port: `await using postgres = await startPostgres()`. */
export async function startPostgres({ settings, folder }: PostgresOptions = {}): Promise<TestPostgres> {
  const programs = postgresPrograms();
  if (!programs) throw new Error("PostgreSQL is not installed. Run: sudo apt-get install postgresql");
  await using stack = new AsyncDisposableStack();
  const home = folder ?? stack.use(tempDir()).path;
  if (!existsSync(`${home}/data`)) createCluster(programs, home);

  const port = freePort();
  const flags = Object.entries({ fsync: "off", lc_messages: "C", ...settings, port })
    .flatMap(([name, value]) => ["-c", `${name}=${value}`]);
  let server = await launch(programs, home, flags);
  stack.defer(async () => {
    if (server.isRunning()) Deno.kill(server.pid, "SIGQUIT");
    await server.closed;
  });

  const running = stack.move();
  return {
    url: `postgres://readout@127.0.0.1:${port}/postgres`,
    async kill() {
      if (server.isRunning()) killWithChildren(server.pid);
      await server.closed;
    },
    async start() {
      if (server.isRunning()) return;
      await server.closed;
      server = await launch(programs, home, flags);
    },
    [Symbol.asyncDispose]: () => running.disposeAsync(),
  };
}

/** A loopback port on which nothing listens just now. */
export function freePort(): number {
  using listener = Deno.listen({ hostname: "127.0.0.1", port: 0 });
  return listener.addr.port;
}

function createCluster(programs: string, home: string): void {
  Deno.mkdirSync(home, { recursive: true });
  if (NOBODY) Deno.chownSync(home, NOBODY.uid, NOBODY.gid);
  const created = spawnSync(`${programs}/initdb`, CLUSTER, { ...NOBODY, cwd: home, encoding: "utf8" });
  if (created.status !== 0) throw new Error(`initdb failed: ${created.error?.message ?? created.stderr}`);
}

async function launch(programs: string, home: string, flags: string[]): Promise<ServerProcess> {
  const child = spawn(`${programs}/postgres`, ["-D", "data", "-h", "127.0.0.1", "-k", "", ...flags], {
    ...NOBODY,
    cwd: home,
    stdio: ["ignore", "ignore", "pipe"],
  });
  const closed = once(child, "close");
  await new Promise<void>((ready, fail) => {
    let log = "";
    child.stderr.on("data", (text) => {
      log = log.slice(-LOG_CHARACTERS) + text;
      if (log.includes("ready to accept connections")) ready();
    });
    closed.then(() => fail(new Error(`PostgreSQL did not start: ${log}`)), fail);
  });
  return { pid: child.pid!, closed, isRunning: () => child.exitCode === null && child.signalCode === null };
}

// Each of PostgreSQL's processes leads a group of its own, so no one signal reaches them all.
function killWithChildren(pid: number): void {
  Deno.kill(pid, "SIGSTOP");
  for (const target of [...childrenOf(pid), pid]) Deno.kill(target, "SIGKILL");
}

function childrenOf(parent: number): number[] {
  return [...Deno.readDirSync("/proc")].map(({ name }) => Number(name)).filter((pid) => {
    try {
      return pid > 0 && readFileSync(`/proc/${pid}/status`, "utf8").includes(`\nPPid:\t${parent}\n`);
    } catch {
      return false;
    }
  });
}

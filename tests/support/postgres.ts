import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { globSync } from "node:fs";
import process from "node:process";
import { tempDir } from "./temp_dir.ts";

const NOBODY = 65534;

export interface TestPostgres extends AsyncDisposable {
  /** For `DATABASE_URL`: an empty database. */
  url: string;
}

/** The folder of Debian's PostgreSQL server programs, which are not on the PATH. */
export function postgresPrograms(): string | undefined {
  return globSync("/usr/lib/postgresql/*/bin/initdb").sort().at(-1)?.replace(/\/initdb$/, "");
}

/** A PostgreSQL server of its own on a loopback port: `await using postgres = await startPostgres()`. */
export async function startPostgres(): Promise<TestPostgres> {
  const programs = postgresPrograms();
  if (!programs) throw new Error("PostgreSQL is not installed. Run: sudo apt-get install postgresql");
  await using stack = new AsyncDisposableStack();
  const dir = stack.use(tempDir());
  // PostgreSQL refuses to run as root.
  const user = process.getuid?.() === 0 ? { uid: NOBODY, gid: NOBODY } : undefined;
  if (user) Deno.chownSync(dir.path, user.uid, user.gid);
  const options = { ...user, cwd: dir.path };

  const cluster = ["-D", "data", "-U", "readout", "-A", "trust", "-E", "UTF8", "--locale=C", "--no-sync"];
  const created = spawnSync(`${programs}/initdb`, cluster, { ...options, encoding: "utf8" });
  if (created.status !== 0) throw new Error(`initdb failed: ${created.error?.message ?? created.stderr}`);

  const port = freePort();
  const server = spawn(
    `${programs}/postgres`,
    ["-D", "data", "-h", "127.0.0.1", "-p", String(port), "-k", "", "-F", "-c", "lc_messages=C"],
    { ...options, stdio: ["ignore", "ignore", "pipe"] },
  );
  const closed = once(server, "close");
  stack.defer(async () => {
    server.kill("SIGQUIT");
    await closed;
  });
  await new Promise<void>((ready, fail) => {
    let log = "";
    server.stderr.on("data", (text) => (log += text).includes("ready to accept connections") && ready());
    closed.then(() => fail(new Error(`PostgreSQL did not start: ${log}`)), fail);
  });

  const running = stack.move();
  return {
    url: `postgres://readout@127.0.0.1:${port}/postgres`,
    [Symbol.asyncDispose]: () => running.disposeAsync(),
  };
}

/** A loopback port on which nothing listens just now. */
export function freePort(): number {
  using listener = Deno.listen({ hostname: "127.0.0.1", port: 0 });
  return listener.addr.port;
}

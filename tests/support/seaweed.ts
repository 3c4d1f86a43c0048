import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { S3Backend } from "../../server/files/s3_backend.ts";
import { S3Client } from "../../server/files/s3_client.ts";
import { readSettings } from "../../server/settings.ts";
import { seaweedProgram } from "./seaweed_install.ts";
import { tempDir } from "./temp_dir.ts";

const BUCKET = "readout";
const READY_WITHIN_MS = 120_000;

export interface TestSeaweed extends AsyncDisposable {
  url: string;
  /** The settings that put a Readout's files here. */
  environment: Record<string, string>;
  stop(signal?: "SIGKILL" | "SIGTERM"): Promise<void>;
  /** Again, with the same data and address. */
  start(): Promise<void>;
}

/** An S3 service of its own on loopback, with credentials and a bucket: `await using s3 = await startSeaweed()`. */
export async function startSeaweed(): Promise<TestSeaweed> {
  const program = seaweedProgram();
  const dir = tempDir();
  const [accessKey, secretKey] = [crypto.randomUUID(), crypto.randomUUID()];
  const identity = { name: "readout", credentials: [{ accessKey, secretKey }], actions: ["Admin"] };
  const ports = freePorts(
    ["master", "volume", "filer", "s3"].flatMap((part) => [`${part}.port`, `${part}.port.grpc`]),
  );
  const options = {
    ...ports,
    "dir": dir.path,
    "ip": "127.0.0.1",
    "ip.bind": "127.0.0.1",
    "master.telemetry": false,
    "master.peers": "none",
    "master.volumeSizeLimitMB": 1024,
    "volume.max": 100,
    "volume.preStopSeconds": 0,
    "filer.localSocket": `${dir.path}/filer.sock`,
    "s3": true,
    "s3.config": dir.write("s3.json", JSON.stringify({ identities: [identity] })),
    "s3.domainName": "localhost",
    "s3.iam": false,
    "s3.localSocket": `${dir.path}/s3.sock`,
    "s3.port.iceberg": 0,
  };
  const url = `http://127.0.0.1:${ports["s3.port"]}`;
  const environment = {
    READOUT_S3_URL: url,
    READOUT_S3_BUCKET: BUCKET,
    READOUT_S3_ACCESS_KEY: accessKey,
    READOUT_S3_SECRET_KEY: secretKey,
  };
  const client = new S3Client(readSettings(environment).store.s3!, { timeoutMs: 5000, retryDelaysMs: [] });
  let running: { child: ChildProcess; closed: Promise<unknown> } | undefined;

  async function stop(signal: "SIGKILL" | "SIGTERM" = "SIGKILL"): Promise<void> {
    running?.child.kill(signal);
    await running?.closed;
    running = undefined;
  }

  async function start(): Promise<void> {
    const args = Object.entries(options).map(([name, value]) => `-${name}=${value}`);
    const child = spawn(program, ["server", ...args], {
      cwd: dir.path,
      env: { HOME: dir.path, TMPDIR: dir.path },
      stdio: ["ignore", "ignore", "pipe"],
    });
    running = { child, closed: once(child, "close") };
    let log = "";
    child.stderr.on("data", (text) => log = (log + text).slice(-4000));
    // Its port opens before it can store anything.
    for (const begun = Date.now();; await sleep(200)) {
      const fault = await storeSomething(client).catch((error) => error);
      if (!fault) return;
      if (child.exitCode === null && Date.now() - begun < READY_WITHIN_MS) continue;
      await stop();
      throw new Error(`SeaweedFS did not start: ${fault.message}\n${log}`);
    }
  }

  await using stack = new AsyncDisposableStack();
  stack.use(dir);
  stack.defer(() => stop());
  await start();
  const started = stack.move();
  return { url, environment, stop, start, [Symbol.asyncDispose]: () => started.disposeAsync() };
}

async function storeSomething(client: S3Client): Promise<void> {
  const backend = new S3Backend(client);
  await backend.check().catch(() => client.call({ method: "PUT" }));
  // Too large to be kept in the index alone.
  const body = crypto.getRandomValues(new Uint8Array(64_000));
  await client.call({ method: "PUT", object: "ready", body });
  await client.call({ method: "DELETE", object: "ready" });
}

/** Held together, so that no two are the same. */
function freePorts(names: string[]): Record<string, number> {
  using stack = new DisposableStack();
  return Object.fromEntries(
    names.map((name) => [name, stack.use(Deno.listen({ hostname: "127.0.0.1", port: 0 })).addr.port]),
  );
}

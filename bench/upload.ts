// One large file through `readout upload` into `readout serve`, beside md5sum and cp on the same file.
// It needs Linux, and free disk for twice the file. With --s3 the server keeps its files on SeaweedFS.
// Usage: deno run -A bench/upload.ts [GIGABYTES] [--s3] [--embedded]
import { spawnSync } from "node:child_process";
import { randomBytes } from "node:crypto";
import { statfsSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { startPostgres } from "../tests/support/postgres.ts";
import { startSeaweed } from "../tests/support/seaweed.ts";
import { tempDir } from "../tests/support/temp_dir.ts";
import { printResults, type Result } from "./result.ts";
import { testHelper } from "../scripts/test_helper.ts";

const { serveProcess, spawnCli } = await testHelper("serve_process.ts");
const { smallLab } = await testHelper("small_lab.ts");
const { serverEnvironment, signIn } = await testHelper("test_server.ts");

/** Memory is flat if the second half of the upload peaks no more than this above the first. */
const GROWTH_MB = 100;

/** Valid reads, so that the check after the upload has nothing to object to. */
function writeReads(path: string, bytes: number): number {
  const line = (letters: string): string =>
    [...randomBytes(150)].map((n) => letters[n % letters.length]).join("");
  const reads = Array.from(
    { length: 20_000 },
    (_, n) => `@read${n}\n${line("ACGT")}\n+\n${line("#5:?FI")}\n`,
  );
  const member = gzipSync(reads.join(""));
  const members = Math.ceil(bytes / member.length);
  for (let n = 0; n < members; n++) Deno.writeFileSync(path, member, { append: true });
  return members * member.length;
}

/** A process's resident memory, its CPU seconds, and those of its ended children. */
function usage(pid: number): { megabytes: number; cpu: number; childrenCpu: number } {
  const fields = Deno.readTextFileSync(`/proc/${pid}/stat`).split(") ")[1].split(" ").map(Number);
  const seconds = (user: number): number => (fields[user] + fields[user + 1]) / 100;
  return { megabytes: Math.round(fields[21] * 4096 / 1e6), cpu: seconds(11), childrenCpu: seconds(13) };
}

/** A server that has just started is still bundling its pages and compiling its database. */
async function untilQuiet(pid: number): Promise<void> {
  for (let tries = 0, before = -1; tries < 30 && usage(pid).cpu - before > 0.1; tries++) {
    before = usage(pid).cpu;
    await sleep(2000);
  }
}

function timed(command: string, ...args: string[]): { seconds: number; output: string } {
  const start = performance.now();
  const { status, stdout, stderr } = spawnSync(command, args, { encoding: "utf8" });
  if (status !== 0) throw new Error(`${command} failed: ${stderr}`);
  return { seconds: (performance.now() - start) / 1000, output: stdout };
}

const inSeconds = (seconds: number): string => `${seconds.toFixed(1)} s`;

export async function benchUpload({ gigabytes = 2, onS3 = false, embedded = false } = {}): Promise<Result[]> {
  using folder = tempDir();
  const { bavail, bsize } = statfsSync(folder.path);
  if (bavail * bsize < gigabytes * 2.2e9) {
    throw new Error(`This needs ${gigabytes * 2.2} GB free in ${folder.path}.`);
  }
  const path = `${folder.path}/large.fastq.gz`;
  const size = writeReads(path, gigabytes * 1e9);
  timed("sync", path);
  const cpuBeforePeer = usage(Deno.pid).childrenCpu;
  const md5sum = timed("md5sum", path);
  const copy = timed("cp", "--reflink=never", path, `${path}.copy`);
  const peerCpu = usage(Deno.pid).childrenCpu - cpuBeforePeer;
  const sync = timed("sync", `${path}.copy`);
  Deno.removeSync(`${path}.copy`);

  await using postgres = embedded ? undefined : await startPostgres();
  await using s3 = onS3 ? await startSeaweed() : undefined;
  const dataDir = `${folder.path}/data`;
  await using server = await serveProcess(
    await serverEnvironment(dataDir, { ...s3?.environment, DATABASE_URL: postgres?.url ?? "" }),
  );
  const owner = await signIn(server.url);
  const projectId = await (await smallLab(dataDir)).project(owner, "Large");
  await untilQuiet(server.child.pid);

  const [idle, cpuBeforeClient] = [usage(server.child.pid), usage(Deno.pid).childrenCpu];
  const memory: number[] = [];
  const sampling = setInterval(() => memory.push(usage(server.child.pid).megabytes), 50);
  const start = performance.now();
  await using client = spawnCli(["upload", "--project", "Large", path], {
    READOUT_URL: server.url,
    READOUT_TOKEN: owner.token,
    XDG_CONFIG_HOME: folder.path,
  });
  const exitCode = await client.exited;
  const seconds = (performance.now() - start) / 1000;
  clearInterval(sampling);
  if (exitCode !== 0) throw new Error(`The upload failed:\n${client.output}`);
  const serverCpu = usage(server.child.pid).cpu - idle.cpu;
  const clientCpu = usage(Deno.pid).childrenCpu - cpuBeforeClient;

  const { files: [stored] } = await owner.api.call("GET /get_files", { collection: "q", projectId });
  if (!md5sum.output.startsWith(stored.md5)) throw new Error("The stored file's MD5 is not md5sum's.");

  const work = `Upload of ${(size / 1e9).toFixed(1)} GB${onS3 ? " to S3" : ""}, ${
    embedded ? "embedded database" : "PostgreSQL"
  }`;
  const peer = md5sum.seconds + copy.seconds;
  const [halfway, peak] = [memory.slice(0, memory.length / 2), memory].map((part) => Math.max(...part));
  return [{
    work,
    measured: `${inSeconds(seconds)}, ${(peer / seconds).toFixed(2)} of the speed ` +
      `(CPU: server ${inSeconds(serverCpu)}, client ${inSeconds(clientCpu)})`,
    beside: `md5sum ${inSeconds(md5sum.seconds)} plus cp ${inSeconds(copy.seconds)} ` +
      `(CPU ${inSeconds(peerCpu)}; ${inSeconds(sync.seconds)} to sync the copy not counted)`,
    target: ">= half the speed",
    holds: seconds <= 2 * peer,
  }, {
    work: `${work}: the server's memory`,
    measured: `peak ${peak} MB`,
    beside: `${idle.megabytes} MB idle, ${halfway} MB halfway`,
    target: `flat: <= ${GROWTH_MB} MB over halfway`,
    holds: peak <= halfway + GROWTH_MB,
  }];
}

if (import.meta.main) {
  const gigabytes = Number(Deno.args.find((arg) => !arg.startsWith("--")) ?? 2);
  printResults(
    await benchUpload({
      gigabytes,
      onS3: Deno.args.includes("--s3"),
      embedded: Deno.args.includes("--embedded"),
    }),
  );
}

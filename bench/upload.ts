// One large file through `readout upload` into `readout serve`, beside md5sum and cp on the same file.
// It needs Linux, and free disk for twice the file. With --s3 the server keeps its files on SeaweedFS.
// Usage: deno run -A bench/upload.ts [GIGABYTES] [--s3] [--embedded]
import { spawnSync } from "node:child_process";
import { randomBytes } from "node:crypto";
import { statfsSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { testHelper } from "../scripts/test_helper.ts";
import { startSeaweed } from "../tests/support/seaweed.ts";
import { tempDir } from "../tests/support/temp_dir.ts";
import { startLab } from "./lab.ts";
import { usageOf } from "./lab_usage.ts";
import { printResults, type Result } from "./result.ts";

const { spawnCli } = await testHelper("serve_process.ts");
const { smallLab } = await testHelper("small_lab.ts");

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
  const md5sum = timed("md5sum", path);
  const copy = timed("cp", "--reflink=never", path, `${path}.copy`);
  const sync = timed("sync", `${path}.copy`);
  Deno.removeSync(`${path}.copy`);

  await using s3 = onS3 ? await startSeaweed() : undefined;
  await using lab = await startLab({ embedded, environment: s3?.environment });
  const projectId = await (await smallLab(lab.dataDir)).project(lab, "Large");
  await lab.idle();

  const [idle, cpuBeforeClient] = [lab.serverMegabytes(), usageOf(Deno.pid).endedChildrenCpu];
  const memory: number[] = [];
  const sampling = setInterval(() => memory.push(lab.serverMegabytes()), 50);
  const { seconds, cpu } = await lab.measure(async () => {
    await using client = spawnCli(["upload", "--project", "Large", path], {
      READOUT_URL: lab.url,
      READOUT_TOKEN: lab.token,
      XDG_CONFIG_HOME: folder.path,
    });
    if (await client.exited !== 0) throw new Error(`The upload failed:\n${client.output}`);
  }).finally(() => clearInterval(sampling));
  const clientCpu = usageOf(Deno.pid).endedChildrenCpu - cpuBeforeClient;

  const { files: [stored] } = await lab.api.call("GET /get_files", { collection: "q", projectId });
  if (!md5sum.output.startsWith(stored.md5!)) throw new Error("The stored file's MD5 is not md5sum's.");

  const work = `Upload of ${(size / 1e9).toFixed(1)} GB${onS3 ? " to S3" : ""}, ${
    embedded ? "embedded database" : "PostgreSQL"
  }`;
  const peer = md5sum.seconds + copy.seconds;
  const [halfway, peak] = [memory.slice(0, memory.length / 2), memory].map((part) => Math.max(...part));
  return [{
    work,
    measured: `${inSeconds(seconds)}, ${(peer / seconds).toFixed(2)} of the speed ` +
      `(CPU: server ${inSeconds(cpu.server)}, client ${inSeconds(clientCpu)})`,
    beside: `md5sum ${inSeconds(md5sum.seconds)} plus cp ${inSeconds(copy.seconds)} ` +
      `(${inSeconds(sync.seconds)} to sync the copy not counted)`,
    target: ">= half the speed",
    holds: seconds <= 2 * peer,
  }, {
    work: `${work}: the server's memory`,
    measured: `peak ${peak.toFixed(0)} MB`,
    beside: `${idle.toFixed(0)} MB idle, ${halfway.toFixed(0)} MB halfway`,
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

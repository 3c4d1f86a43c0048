// One large file through `readout upload` into `readout serve`, with its connection dropped halfway,
// beside md5sum and cp on the same file. It needs Linux, and free disk for twice the file.
// Usage: deno run -A bench/upload.ts [GIGABYTES]
import { spawnSync } from "node:child_process";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { statfsSync } from "node:fs";
import { type AddressInfo, connect, createServer } from "node:net";
import { loadavg } from "node:os";
import { gzipSync } from "node:zlib";
import { tempDir } from "../tests/support/temp_dir.ts";
import { testHelper } from "./test_helper.ts";

const { serveProcess, spawnCli } = await testHelper("serve_process.ts");
const { smallLab } = await testHelper("small_lab.ts");
const { serverEnvironment, signIn } = await testHelper("test_server.ts");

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

/** A loopback relay that cuts the connection once. It holds nothing, so that a slow server slows the sender. */
async function startRelay(
  serverUrl: string,
  dropAt: number,
): Promise<{ url: string; sent: number; drops: number }> {
  const relay = createServer((client) => {
    const upstream = connect(Number(new URL(serverUrl).port), "127.0.0.1");
    for (const [from, to] of [[client, upstream], [upstream, client]]) {
      from.on("error", () => {}).on("close", () => to.destroy()).pipe(to);
    }
    client.on("data", ({ length }) => {
      if ((state.sent += length) > dropAt && state.drops === 0) {
        state.drops++;
        client.destroy();
      }
    });
  }).unref();
  await once(relay.listen(0, "127.0.0.1"), "listening");
  const state = { url: `http://127.0.0.1:${(relay.address() as AddressInfo).port}`, sent: 0, drops: 0 };
  return state;
}

/** A process's resident memory, its CPU time, and that of its ended children. Nothing once it has ended itself. */
function usage(pid: number): { megabytes: number; cpu: number; childrenCpu: number } | undefined {
  try {
    const fields = Deno.readTextFileSync(`/proc/${pid}/stat`).split(") ")[1].split(" ").map(Number);
    const seconds = (user: number): number => (fields[user] + fields[user + 1]) / 100;
    return { megabytes: Math.round(fields[21] * 4096 / 1e6), cpu: seconds(11), childrenCpu: seconds(13) };
  } catch {
    return undefined;
  }
}

function timed(command: string, ...args: string[]): { time: string; output: string } {
  const [start, cpu] = [performance.now(), usage(Deno.pid)!.childrenCpu];
  const { status, stdout, stderr } = spawnSync(command, args, { encoding: "utf8" });
  if (status !== 0) throw new Error(`${command} failed: ${stderr}`);
  const seconds = (performance.now() - start) / 1000;
  return {
    time: `${seconds.toFixed(0)} s, ${(usage(Deno.pid)!.childrenCpu - cpu).toFixed(0)} s CPU`,
    output: stdout,
  };
}

const wanted = Number(Deno.args[0] ?? 10) * 1e9;
using folder = tempDir();
const { bavail, bsize } = statfsSync(folder.path);
if (bavail * bsize < wanted * 2.2) {
  throw new Error(`This needs ${wanted * 2.2 / 1e9} GB free in ${folder.path}.`);
}

const path = `${folder.path}/large.fastq.gz`;
const size = writeReads(path, wanted);
timed("sync", path);
const md5sum = timed("md5sum", path);
const copy = timed("sh", "-c", 'cp --reflink=never "$0" "$0.copy" && sync "$0.copy"', path);
Deno.removeSync(`${path}.copy`);

const dataDir = `${folder.path}/data`;
await using server = await serveProcess(await serverEnvironment(dataDir));
const owner = await signIn(server.url);
const projectId = await (await smallLab(dataDir)).project(owner, "Large");
const relay = await startRelay(server.url, size / 2);

const idle = usage(server.child.pid)!;
const start = performance.now();
await using client = spawnCli(["upload", "--project", "Large", path], {
  READOUT_URL: relay.url,
  READOUT_TOKEN: owner.token,
  XDG_CONFIG_HOME: folder.path,
});
// The highest use in each fifth of the bytes. The first holds the client's MD5, and the last the server's.
const watched = [server, client].map(({ child }) => ({ pid: child.pid!, peaks: [0, 0, 0, 0, 0], cpu: 0 }));
const sampling = setInterval(() => {
  const fifth = Math.min(4, Math.floor(relay.sent / size * 5));
  for (const one of watched) {
    const { megabytes, cpu } = usage(one.pid) ?? { megabytes: 0, cpu: one.cpu };
    one.peaks[fifth] = Math.max(one.peaks[fifth], megabytes);
    one.cpu = cpu;
  }
}, 250);
const exitCode = await client.exited;
const seconds = (performance.now() - start) / 1000;
clearInterval(sampling);
if (exitCode !== 0) throw new Error(`The upload failed:\n${client.output}`);

const { files: [stored] } = await owner.api.call("GET /get_files", { collection: "q", projectId });
if (!md5sum.output.startsWith(stored.md5)) throw new Error("The stored file's MD5 is not md5sum's.");
const [ofServer, ofClient] = watched;
const extra = ((relay.sent - size) / 1e6).toFixed(1);
const serverCpu = (ofServer.cpu - idle.cpu).toFixed(0);
console.log([
  `${(size / 1e9).toFixed(1)} GB; load average ${loadavg()[1].toFixed(1)}; the stored MD5 is md5sum's`,
  `md5sum          ${md5sum.time}`,
  `cp and sync     ${copy.time}`,
  `readout upload  ${
    seconds.toFixed(0)
  } s; ${relay.drops} connection dropped, ${extra} MB sent over the size`,
  `  server        ${serverCpu} s CPU; ${idle.megabytes} MB before, then ${ofServer.peaks.join(" ")}`,
  `  client        ${ofClient.cpu.toFixed(0)} s CPU; ${ofClient.peaks.join(" ")} MB`,
].join("\n"));

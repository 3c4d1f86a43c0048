import { spawn, spawnSync } from "node:child_process";
import { lookup } from "node:dns/promises";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { hostname, userInfo } from "node:os";
import process from "node:process";
import { installPackages } from "../../cli/operator/install_packages.ts";
import { freePort } from "./postgres.ts";
import { tempDir } from "./temp_dir.ts";
import { until } from "./test_server.ts";

const PROGRAMS = {
  slurmctld: "/usr/sbin/slurmctld",
  slurmd: "/usr/sbin/slurmd",
  "slurm-client": "/usr/bin/sbatch",
};
/** 127.x.x.x, as /proc/net/tcp writes it. */
const LOOPBACK = /^[\dA-F]{6}7F:/;

/** A Slurm of one node with 4 cores and 32 GB on paper. It has no authentication, so it listens on loopback alone. */
export async function startSlurm() {
  installPackages(Object.keys(PROGRAMS).filter((name) => !existsSync(PROGRAMS[name])));
  const host = hostname().split(".")[0];
  // The daemons listen on the address of the host's name, and take no other.
  const addresses = await lookup(hostname(), { all: true, family: 4 });
  if (!addresses.every(({ address }) => address.startsWith("127."))) {
    throw new Error(`The test's Slurm needs ${hostname()} to be a loopback address in /etc/hosts.`);
  }
  const [{ address }] = addresses;
  await using stack = new AsyncDisposableStack();
  const dir = stack.use(tempDir());
  const ports = [freePort(), freePort()];
  const { username } = userInfo();
  for (const folder of ["state", "spool"]) Deno.mkdirSync(`${dir.path}/${folder}`);
  const SLURM_CONF = dir.write(
    "slurm.conf",
    `ClusterName=test
SlurmctldHost=${host}(${address})
SlurmctldPort=${ports[0]}
SlurmdPort=${ports[1]}
CommunicationParameters=NoCtldInAddrAny,NoInAddrAny
SlurmUser=${username}
SlurmdUser=${username}
AuthType=auth/none
CredType=cred/none
ProctrackType=proctrack/linuxproc
TaskPlugin=task/none
MpiDefault=none
StateSaveLocation=${dir.path}/state
SlurmdSpoolDir=${dir.path}/spool
SlurmctldPidFile=${dir.path}/slurmctld.pid
SlurmdPidFile=${dir.path}/slurmd.pid
SlurmctldLogFile=${dir.path}/slurmctld.log
SlurmdLogFile=${dir.path}/slurmd.log
MailProg=/bin/true
SelectType=select/cons_tres
SelectTypeParameters=CR_CPU_Memory
SlurmdParameters=config_overrides
SchedulerParameters=batch_sched_delay=0,sched_interval=1
JobAcctGatherType=jobacct_gather/linux
JobAcctGatherFrequency=task=2
JobAcctGatherParams=OverMemoryKill
ReturnToService=1
KillWait=2
NodeName=${host} NodeAddr=${address} CPUs=4 RealMemory=32768
PartitionName=lab Nodes=ALL Default=YES MaxTime=3-0 State=UP
`,
  );
  const env = { ...process.env, SLURM_CONF };
  const run = (program, ...args) => spawnSync(program, args, { env, encoding: "utf8" }).stdout.trim();

  const stops = {};
  stack.defer(async () => {
    for (const stop of Object.values(stops).toReversed()) await stop();
  });

  async function startDaemon(name, port) {
    const child = spawn(PROGRAMS[name], ["-D"], { env, cwd: dir.path, stdio: "ignore" });
    const closed = once(child, "close");
    const hasEnded = () => child.exitCode !== null || child.signalCode !== null;
    const stop = async () => {
      if (!hasEnded()) child.kill("SIGTERM");
      await closed;
    };
    stops[name] = stop;
    const listeners = await until(() => {
      if (hasEnded()) throw new Error(`${name} did not start:\n${readFileSync(`${dir.path}/${name}.log`)}`);
      return listenersOn(port).length > 0 && listenersOn(port);
    }, 60);
    if (!listeners.every((one) => LOOPBACK.test(one))) throw new Error(`${name} listens beyond loopback.`);
  }

  await startDaemon("slurmctld", ports[0]);
  await startDaemon("slurmd", ports[1]);
  await until(() => run("sinfo", "--noheader", "--format=%T") === "idle", 60);
  stack.defer(async () => {
    run("scancel", `--user=${username}`);
    await until(() => run("squeue", "--noheader") === "", 60);
  });
  const running = stack.move();
  return {
    node: host,
    environment: { SLURM_CONF },
    /** The output of one of Slurm's commands. */
    run,
    /** Running jobs go on meanwhile. */
    stopController: () => stops.slurmctld(),
    startController: () => startDaemon("slurmctld", ports[0]),
    [Symbol.asyncDispose]: () => running.disposeAsync(),
  };
}

function listenersOn(port) {
  const end = `:${port.toString(16).toUpperCase().padStart(4, "0")}`;
  return ["/proc/net/tcp", "/proc/net/tcp6"].filter(existsSync)
    .flatMap((table) => readFileSync(table, "utf8").split("\n")).map((line) => line.trim().split(/\s+/))
    .filter(([, local, , state]) => state === "0A" && local.endsWith(end)).map(([, local]) => local);
}

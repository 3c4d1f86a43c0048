import assert from "node:assert/strict";
import { existsSync, globSync, readdirSync } from "node:fs";
import { isRunning, STATUS } from "../contract/statuses.ts";
import { processLab } from "./support/process_lab.ts";
import { processesIn } from "./support/serve_process.ts";
import { startSlurm } from "./support/slurm.ts";
import { until } from "./support/test_server.ts";

Deno.test("analyses through Slurm", async (t) => {
  await using slurm = await startSlurm();
  await using lab = await processLab({ ...slurm.environment, READOUT_SLURM: "1" });
  let server = await lab.serve();
  await lab.open(server.url);
  const { api } = lab.owner;
  for (const [mate, path] of lab.reads.entries()) {
    await lab.owner.upload(lab.projectId, `Novakova_R${mate + 1}.fastq.gz`, Deno.readFileSync(path));
  }
  const [{ sampleId }] = await lab.samples();
  const [{ workflowId }] = (await api.call("GET /workflows", {})).workflows;
  const kept = `${lab.dir}/scratch/kept`;
  const jobs = (...args) =>
    slurm.run("squeue", "--noheader", "--format=%i", ...args).split("\n").filter(Boolean);

  async function start(resources = {}) {
    await api.call("PUT /workflows", {
      workflowId,
      cores: 2,
      memoryGb: 6,
      timeLimitMinutes: 90,
      ...resources,
    });
    await api.call("POST /examination_validate", { sampleId, act: "BP" });
  }
  /** Gives the id of the Slurm job that the pipeline is held in. */
  async function held(begin = start) {
    const before = lab.starts();
    lab.hold();
    await begin();
    await until(() => lab.starts() > before);
    return jobs("--states=running")[0];
  }
  async function assertEnds(status, reason) {
    const sample = await lab.sampleWhen(({ status }) => !isRunning(status));
    assert.match(sample.problem ?? "", reason);
    assert.equal(sample.status, status);
    await nothingIsLeft();
  }
  const nothingIsLeft = () =>
    until(() => jobs().length + readdirSync(kept).length + processesIn(kept).length === 0, 90);

  await t.step("a job has its workflow's resources, no name or secret, and ends when cancelled", async () => {
    const job = slurm.run("scontrol", "show", "job", await held());
    for (
      const part of [/CPUs\/Task=2 /, /MinMemoryNode=6G/, /TimeLimit=01:30:00/, /JobName=readout-1-\w+\n/]
    ) {
      assert.match(job, part);
    }
    assert.doesNotMatch(job, /Novakova/);
    lab.beforeFastp(":");
    await lab.sampleWhen(({ status }) => status === STATUS.aligning);
    await api.call("POST /examination_cancel", { sampleId });
    await assertEnds(STATUS.uploaded, /was cancelled\.$/);
  });

  await t.step("a tool's failure reaches the sample, with the log", async () => {
    lab.beforeFastp('echo "ERROR: saw [$READOUT_ADMIN_PASSWORD]" >&2; exit 3');
    await start();
    await assertEnds(STATUS.wrong, /fastp stopped with exit code 3: ERROR: saw \[\]/);
    assert.match(await (await api.fetch("GET /examination_log", { sampleId })).text(), /fastp: ERROR/);
  });

  await t.step("a job that the cluster cannot run is refused, at once or from its queue", async () => {
    await start({ memoryGb: 4000 });
    await assertEnds(STATUS.wrong, /^Slurm refused the job: Memory specification can not be satisfied/);
    await start({ timeLimitMinutes: 10_000 });
    await assertEnds(STATUS.wrong, /^Slurm will never start the job \(PartitionTimeLimit\)/);
  });

  await t.step("scancel from outside is named", async () => {
    slurm.run("scancel", await held());
    await assertEnds(STATUS.wrong, /cancelled in Slurm, from outside/);
  });

  await t.step("a timeout is named", async () => {
    slurm.run("scontrol", "update", `JobId=${await held()}`, "EndTime=now+2");
    await assertEnds(STATUS.wrong, /time limit of 90 min/);
  });

  await t.step("too little memory is named", async () => {
    lab.beforeFastp("dd if=/dev/zero bs=1000M count=1 | sleep 600");
    await start({ memoryGb: 1 });
    await assertEnds(STATUS.wrong, /more than its 1 GB of memory/);
  });

  await t.step("a node's failure, and a controller that is down, only delay a sample", async () => {
    const first = await held();
    const second = await held(async () => {
      slurm.run("scontrol", "update", `NodeName=${slurm.node}`, "State=down", "Reason=test");
      await lab.sampleWhen(({ problem }) => /node failed\. The analysis will be tried again/.test(problem));
      await lab.sampleWhen(({ problem }) => /^Waiting in the cluster as job \d+/.test(problem));
      slurm.run("scontrol", "update", `NodeName=${slurm.node}`, "State=resume");
    });
    assert.notEqual(second, first);
    await slurm.stopController();
    await lab.sampleWhen(({ problem }) => /controller cannot be reached/.test(problem));
    await api.call("POST /examination_cancel", { sampleId });
    await slurm.startController();
    await assertEnds(STATUS.uploaded, /was cancelled\.$/);
  });

  await t.step("a job is submitted once, whenever its worker is killed", async () => {
    const submitted = `${lab.dir}/submitted`;
    // The worker never learns the id.
    lab.wrap("sbatch", `real "$@" >> ${submitted}; while [ -e ${lab.dir}/hold ]; do sleep 0.5; done`);
    const id = await held();
    await server.kill("SIGKILL");
    server = await lab.serve();
    await lab.sampleWhen(({ status }) => status === STATUS.aligning);
    assert.equal(await server.kill("SIGTERM"), 0, server.output);
    assert.deepEqual(jobs(), [id]);

    lab.release();
    await until(() => jobs().length === 0, 600);
    assert.ok(existsSync(globSync(`${kept}/*/results/variants.vcf.gz`)[0]));
    server = await lab.serve();
    await lab.sampleWhen(({ status }) => !isRunning(status));
    await nothingIsLeft();
    assert.equal(Deno.readTextFileSync(submitted), `${id}\n`);
    const { files } = await api.call("GET /get_files", { collection: "b", sampleId });
    assert.deepEqual(files.map(({ filename }) => filename), ["Novakova.bam", "Novakova.bam.bai"]);
    const samples = await lab.samples();
    await server.kill("SIGTERM");
    await lab.assertEachCallOnce(samples);
  });
});

// A real `readout serve` process for the benchmarks, with a signed-in owner. It needs Linux.
import { createReadStream } from "node:fs";
import { basename } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import pg from "pg";
import type { ApiClient } from "../client/api_client.ts";
import { uploadFile } from "../client/upload_file.ts";
import { isRunning, STATUS } from "../contract/statuses.ts";
import { startPostgres } from "../tests/support/postgres.ts";
import { tempDir } from "../tests/support/temp_dir.ts";
import { childrenOf, descendantsCpu, usageOf } from "./lab_usage.ts";
import { testHelper } from "../scripts/test_helper.ts";

/** What an administrator would give a server with 8 GB of memory and an SSD. The rest is PostgreSQL's default. */
const POSTGRES_SETTINGS = {
  fsync: "on",
  shared_buffers: "2GB",
  effective_cache_size: "6GB",
  work_mem: "32MB",
  maintenance_work_mem: "512MB",
  max_wal_size: "4GB",
  random_page_cost: "1.1",
};

const POLL_MS = 100;
const IDLE_CPU_SECONDS = 0.2;

export interface Usage {
  seconds: number;
  /** CPU seconds. The embedded database's are among the server's. */
  cpu: { server: number; tasks: number; database: number };
  /** The highest resident memory of the server, and of any one process that it started. */
  megabytes: { server: number; task: number };
}

export interface Lab extends AsyncDisposable {
  url: string;
  token: string;
  api: ApiClient;
  dataDir: string;
  /** Absent where the database is embedded. */
  databaseUrl?: string;
  /** A project with a workflow of its own. `reference` is a folder; without `targets` it covers the genome. */
  addProject(name: string, options: { reference: string; targets?: string }): Promise<number>;
  /** Uploads the files of one new sample, and gives its id. With `name`, a VCF is sent under that name. */
  upload(projectId: number, paths: string[], name?: string): Promise<number>;
  /** Starts a sample's analysis, and waits until its variants can be read. */
  analyse(projectId: number, sampleId: number): Promise<Usage>;
  /** Waits until no job is due or running, such as those that follow an import. */
  idle(): Promise<void>;
  measure(work: () => Promise<unknown>): Promise<Usage>;
  serverMegabytes(): number;
}

export async function startLab(
  { embedded = false, environment = {} }: { embedded?: boolean; environment?: Record<string, string> } = {},
): Promise<Lab> {
  const { serveProcess } = await testHelper("serve_process.ts");
  const { serverEnvironment, signIn } = await testHelper("test_server.ts");
  await using stack = new AsyncDisposableStack();
  const dataDir = stack.use(tempDir()).path;
  const databaseUrl = embedded
    ? undefined
    : stack.use(await startPostgres({ settings: POSTGRES_SETTINGS })).url;
  const settings = await serverEnvironment(dataDir, { DATABASE_URL: databaseUrl ?? "", ...environment });
  const server = stack.use(await serveProcess(settings));
  const { api, token }: { api: ApiClient; token: string } = await signIn(server.url);
  const pool = databaseUrl ? new pg.Pool({ connectionString: databaseUrl, max: 1 }) : undefined;
  stack.defer(() => pool?.end());
  const postmaster = pool &&
    parseInt((await pool.query("select pg_read_file('postmaster.pid') as text")).rows[0].text);
  const { pid } = server.child;
  const samplesOf = async (projectId: number) =>
    (await api.call("POST /examinations", { projectId })).samples;

  async function measure(work: () => Promise<unknown>): Promise<Usage> {
    const cpu =
      (): number[] => [usageOf(pid).cpu, descendantsCpu(pid), postmaster ? descendantsCpu(postmaster) : 0];
    const megabytes = { server: 0, task: 0 };
    const sampling = setInterval(() => {
      megabytes.server = Math.max(megabytes.server, usageOf(pid).megabytes);
      megabytes.task = Math.max(megabytes.task, ...childrenOf(pid).map((child) => usageOf(child).megabytes));
    }, POLL_MS);
    const [start, before] = [performance.now(), cpu()];
    await work().finally(() => clearInterval(sampling));
    const [server, tasks, database] = cpu().map((seconds, at) => seconds - before[at]);
    return { seconds: (performance.now() - start) / 1000, cpu: { server, tasks, database }, megabytes };
  }

  const running = stack.move();
  return {
    url: server.url,
    token,
    api,
    dataDir,
    databaseUrl,
    measure,
    serverMegabytes: () => usageOf(pid).megabytes,
    async addProject(name, { reference, targets }) {
      await Deno.mkdir(`${dataDir}/references`, { recursive: true });
      await Deno.symlink(reference, `${dataDir}/references/${name}`);
      const { workflowId } = await api.call("POST /workflows", {
        workflowName: name,
        reference: name,
        targets: targets
          ? { filename: "targets.bed", content: Deno.readFileSync(targets).toBase64() }
          : undefined,
      });
      return (await api.call("POST /projects", { name, newWorkflowId: workflowId, newTechnologyId: 1 }))
        .projectId;
    },
    async upload(projectId, paths, name) {
      const known = new Set((await samplesOf(projectId)).map(({ sampleId }) => sampleId));
      for (const path of paths) {
        const filename = name ? `${name}.vcf` : basename(path);
        await uploadFile(api, createReadStream(path) as never, { projectId, filename });
      }
      return (await samplesOf(projectId)).find(({ sampleId }) => !known.has(sampleId))!.sampleId;
    },
    analyse: (projectId, sampleId) =>
      measure(async () => {
        await api.call("POST /examination_validate", { sampleId, act: "BP" });
        for (const start = performance.now();;) {
          const { status, problem } = (await samplesOf(projectId)).find((one) => one.sampleId === sampleId)!;
          if (status >= STATUS.finished) return;
          if (!isRunning(status)) {
            throw new Error(`The sample stopped at ${status}: ${problem}\n${server.output}`);
          }
          await sleep(Math.max(POLL_MS, (performance.now() - start) / 100));
        }
      }),
    async idle() {
      const busy = "select from pgboss.job where state <= 'active' and start_after <= now() limit 1";
      if (pool) { while ((await pool.query(busy)).rowCount) await sleep(5 * POLL_MS); }
      // The embedded database cannot be asked, so its process is watched.
      for (let working = !pool; working;) {
        const { cpu } = await measure(() => sleep(2000));
        working = cpu.server + cpu.tasks > IDLE_CPU_SECONDS;
      }
    },
    [Symbol.asyncDispose]: () => running.disposeAsync(),
  };
}

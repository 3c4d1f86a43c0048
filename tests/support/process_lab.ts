import assert from "node:assert/strict";
import { existsSync, rmSync } from "node:fs";
import { sql } from "kysely";
import { STATUS } from "../../contract/statuses.ts";
import { openDatabase } from "../../server/db/database.ts";
import { readSettings } from "../../server/settings.ts";
import { freePort } from "./postgres.ts";
import { serveProcess, spawnCli } from "./serve_process.ts";
import { smallLab } from "./small_lab.ts";
import { tempDir } from "./temp_dir.ts";
import { serverEnvironment, signIn, until } from "./test_server.ts";

/**
 * A lab of real processes, whose programs a test can hold up or break. Call `open` once a server is up.
 * All that it starts ends with it.
 */
export async function processLab(settings = {}) {
  const stack = new AsyncDisposableStack();
  const dir = stack.use(tempDir());
  const path = Deno.env.get("PATH");
  Deno.mkdirSync(`${dir.path}/bin`);
  const environment = await serverEnvironment(dir.path, {
    ...settings,
    PORT: String(freePort()),
    PATH: `${dir.path}/bin:${path}`,
    READOUT_THREADS: "1",
  });
  const lab = {
    dir: dir.path,
    environment,
    write: dir.write,
    /** Puts shell lines in a program's place. In them, `real` runs the program. */
    wrap(program, lines) {
      const script = `#!/bin/sh\nreal() { "$(PATH='${path}' command -v ${program})" "$@"; }\n${lines}\n`;
      Deno.chmodSync(dir.write("draft", script), 0o755);
      Deno.renameSync(`${dir.path}/draft`, `${dir.path}/bin/${program}`);
    },
    beforeFastp: (lines) =>
      lab.wrap("fastp", `case "$*" in *--version*) ;; *) ${lines} ;; esac\nPATH='${path}' exec fastp "$@"`),
    /** Holds every pipeline at its first tool until `release`, ignoring closed pipes as a busy tool does. */
    hold() {
      dir.write("hold", "");
      lab.beforeFastp(`echo >> ${dir.path}/starts; while [ -e ${dir.path}/hold ]; do sleep 0.5; done`);
    },
    release: () => rmSync(`${dir.path}/hold`),
    /** How many pipelines have come to be held. */
    starts: () => existsSync(`${dir.path}/starts`) ? Deno.statSync(`${dir.path}/starts`).size : 0,
    serve: async (more = {}, args = []) => stack.use(await serveProcess({ ...environment, ...more }, args)),
    async worker(more = {}) {
      const worker = stack.use(spawnCli(["worker"], { ...environment, ...more }, dir.path));
      await worker.says(/worker is ready/);
      return worker;
    },
    /** Signs in, and makes a reference, reads and the project `Run`. */
    async open(url) {
      const inputs = await smallLab(dir.path);
      const owner = await signIn(url);
      const projectId = await inputs.project(owner, "Run");
      const login = { READOUT_URL: url, READOUT_TOKEN: owner.token, XDG_CONFIG_HOME: dir.path };
      const cli = (...args) => stack.use(spawnCli(args, login));
      const samples = async () => (await owner.api.call("POST /examinations", { projectId })).samples;
      Object.assign(lab, {
        owner,
        projectId,
        inputs,
        reads: await inputs.reads(),
        cli,
        samples,
        upload: (...paths) => cli("upload", "--project", "Run", "--run", "--wait", ...paths),
        /** The first sample, once it passes the test. */
        sampleWhen: (test) =>
          until(async () => [(await samples().catch(() => []))[0]].find((one) => one && test(one))),
      });
    },
    /** Every sample has finished, and has one call set with each of its calls once. */
    async assertEachCallOnce(samples) {
      await using database = await openDatabase(readSettings(environment));
      const { rows } = await sql`
        select s.sample_id, count(c) as calls, count(distinct c.variant_id) as variants
        from call_sets s left join calls c on c.call_set_id = s.id group by s.id order by s.sample_id`
        .execute(database.db);
      assert.ok(samples.every(({ status, variantCount }) => status >= STATUS.finished && variantCount > 0));
      assert.deepEqual(
        rows,
        samples.map(({ sampleId, variantCount }) => ({
          sampleId,
          calls: variantCount,
          variants: variantCount,
        })),
      );
    },
    [Symbol.asyncDispose]: () => stack.disposeAsync(),
  };
  return lab;
}

import assert from "node:assert/strict";
import { serveProcess } from "../../tests/support/serve_process.ts";
import { tempDir } from "../../tests/support/temp_dir.ts";
import { serverEnvironment, signIn } from "../../tests/support/test_server.ts";

Deno.test("a first start without tools or apt says what to install, serves, and prints a working sign-in", async () => {
  using dir = tempDir();
  const bare = { PATH: dir.path, READOUT_DEMO: "1", READOUT_ADMIN_EMAIL: "", READOUT_ADMIN_PASSWORD: "" };
  await using server = await serveProcess(await serverEnvironment(dir.path, bare), ["--install-tools"]);
  await server.says(/sudo apt-get install fastp bwa samtools bcftools freebayes picard-tools/);
  const [, email, password] = await server.says(/E-mail: +(\S+)\n +Password: (\S+)/);
  const { api } = await signIn(server.url, { email, password });
  assert.deepEqual(await api.call("GET /projects", {}), { projects: [] });
  assert.equal(await server.kill("SIGINT"), 0);
});

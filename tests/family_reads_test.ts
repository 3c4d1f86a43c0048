import assert from "node:assert/strict";
import { installChr20 } from "./support/chr20_reference.ts";
import { dataTest, publicData } from "./support/public_data.ts";
import { startTestServer, until } from "./support/test_server.ts";

dataTest("the CEPH trio goes from FASTQ files and a PED file to a family's genotypes", async () => {
  await using server = await startTestServer();
  const { owner, owner: { api } } = server;
  const trio = (name) => publicData(`reads/ceph-trio/${name}`);
  const sent = (filename) => ({ filename, content: Deno.readFileSync(trio(filename)).toBase64() });
  await installChr20(server.services.references.folder("chr20"));
  const workflow = {
    workflowName: "Trios",
    app: "comgens",
    reference: "chr20",
    targets: sent("targets.bed"),
  };
  const { workflowId } = await api.call("POST /workflows", workflow);
  const { projectId } = await api.call("POST /projects", { newWorkflowId: workflowId, newTechnologyId: 1 });
  for (const name of ["NA12878", "NA12891", "NA12892"]) {
    for (const read of [1, 2]) await owner.upload(projectId, trio(`${name}_R${read}.fastq.gz`));
  }
  const samples = await owner.settled(projectId);
  for (const { sampleId } of samples) await api.call("POST /examination_validate", { sampleId, act: "BP" });
  await api.call("POST /list_import", { kind: "pedigree", projectId, ...sent("trio.ped") });
  const [{ sampleId }] = samples;
  await api.call("POST /family", { sampleId });

  const family = await until(async () => {
    const { families: [family] } = await api.call("GET /families", { projectId });
    return ["done", "failed"].includes(family.state) && family;
  });
  assert.deepEqual([family.state, family.warnings], ["done", []]);
  assert.deepEqual(family.members.map(({ sampleName }) => sampleName).sort(), [
    "NA12878",
    "NA12891",
    "NA12892",
  ]);
  const { variants } = await api.call("POST /vars", { sampleId, pageSize: 500 });
  const parents = variants.map(({ family }) => family.relatives);
  assert.ok(parents.length > 10 && parents.every((calls) => calls.length === 2));
  const isSureReference = ({ call, sure }) => call === "ref" && sure;
  assert.ok(parents.some((calls) => calls.some(isSureReference)), "some variants come from one parent");
  assert.deepEqual(parents.filter((calls) => calls.every(isSureReference)), [], "none comes from neither");
});

import assert from "node:assert/strict";
import { demoSamples, writeSampleReads } from "../../genomics/simulate/demo_run.ts";
import { demoLab } from "../../tests/support/demo_lab.ts";
import { pdfText } from "../../tests/support/pdf_text.ts";
import { startTestServer } from "../../tests/support/test_server.ts";

Deno.test("a report without variants shows the exon that got no reads, the QC warnings and the tools", async () => {
  await using server = await startTestServer();
  const { owner } = server;
  const lab = await demoLab(server);
  const sample = demoSamples(lab.reference, 1).find(({ dropout }) => dropout);
  for (const { path } of await writeSampleReads(lab.reference, sample, server.dataDir)) {
    await owner.upload(lab.projectId, path);
  }
  const sampleId = await lab.analyse(sample.name);
  await lab.passQc(sampleId);
  await owner.api.call("PATCH /sign_out_vars", { sampleId });

  const text = await pdfText(await owner.api.fetch("POST /make_report_vars", { sampleId }));
  const [{ warnings }] = await owner.settled(lab.projectId);
  assert.ok(warnings.length > 0 && warnings.every((warning) => text.includes(warning)));
  assert.match(text, /Some target regions are under-covered/);
  assert.match(
    text,
    new RegExp(`Under-covered regions .* ${sample.dropout.split("_")[0]}\\b.* Quality control`),
  );
  assert.match(text, /bwa \d/);
});

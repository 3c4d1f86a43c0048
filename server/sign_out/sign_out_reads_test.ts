import assert from "node:assert/strict";
import { demoSamples, writeSampleReads } from "../../genomics/simulate/demo_run.ts";
import { pdfText } from "../../tests/support/pdf_text.ts";
import { startReviewLab } from "../../tests/support/review_fixture.ts";

Deno.test("a report without variants shows the exon that got no reads, the QC warnings and the tools", async () => {
  await using lab = await startReviewLab();
  const { owner } = lab;
  const sample = demoSamples(lab.panel, 1).find(({ dropout }) => dropout);
  for (const { path } of await writeSampleReads(lab.panel, sample, lab.dataDir)) {
    await owner.upload(lab.projectId, path);
  }
  const [{ sampleId }] = await owner.settled(lab.projectId);
  await owner.api.call("POST /examination_validate", { sampleId, act: "BP" });
  const [{ warnings }] = await owner.settled(lab.projectId);
  await owner.api.call("POST /examination_validate", { sampleId, act: "AP" });
  await owner.api.call("PATCH /sign_out_vars", { sampleId });

  const text = await pdfText(await owner.api.fetch("POST /make_report_vars", { sampleId }));
  assert.ok(warnings.length > 0 && warnings.every((warning) => text.includes(warning.split(/\d+[.x%]/)[0])));
  assert.match(text, /Some target regions are under-covered/);
  assert.match(
    text,
    new RegExp(`Under-covered regions .* ${sample.dropout.split("_")[0]}\\b.* Quality control`),
  );
  assert.match(text, /bwa \d/);
});

import assert from "node:assert/strict";
import { createFormat } from "../../../contract/format.ts";
import { ANALYSIS_TYPE } from "../../../contract/workflows.ts";
import { pdfText } from "../../../tests/support/pdf_text.ts";
import { PdfDocument } from "../../reports/pdf/pdf_document.ts";
import type { GlobalReport } from "../global_report.ts";
import { signedSection } from "./signed.ts";

Deno.test("a tumour's signed result has its VAF, MSI and TMB, and no zygosity", async () => {
  const variant = {
    ...{ gene: "KRAS", contig: "chr12", position: 9, ref: "C", alt: "T", filterCodes: null },
    ...{ zygosity: "het", vaf: 0.023, classA: 5, classB: 5 },
  };
  const report = {
    workflow: { analysisType: ANALYSIS_TYPE.somatic },
    samples: [{ sampleId: 1, name: "T1", callSetId: 1 }],
    signed: [{
      ...{ sampleId: 1, number: 1, signedBy: "Ana", signedAt: "2026-01-05T10:00:00Z", callSetId: 1 },
      ...{ variants: [variant], cnvs: [], polyT: null },
      biomarkers: { msi: { status: "scored", verdict: "unstable" }, tmb: {} },
    }],
  } as unknown as GlobalReport;
  const pdf = new PdfDocument({ title: "Global report", author: "Lab" });
  signedSection(pdf, report, createFormat({ numbers: "en-GB", timeZone: "UTC" }));
  const text = await pdfText(pdf.bytes());
  assert.match(text, /VAF 2\.3%.*MSI Unstable \(MSI-H\) TMB No result/);
  assert.doesNotMatch(text, /zygous/);
});

import assert from "node:assert/strict";
import { pdfText } from "../../tests/support/pdf_text.ts";
import { tempDir } from "../../tests/support/temp_dir.ts";
import reportTask from "./report_task.ts";

const GENERA = 40;
const RESULT = {
  reference: { version: "abc", taxonomy: "rdp.fa", synthetic: false },
  reads: { merged: false, cutTo: 200, primers: [] },
  summary: {
    inputReads: 2000,
    readsAfterAnalysis: 1000,
    totalLoss: 0.5,
    sequenceVariants: GENERA,
    shannon: Math.log(GENERA),
    fbRatio: null,
    enterotype: null,
  },
  losses: [{ reason: "lowQuality", reads: 1000 }],
  taxa: Array.from({ length: GENERA }, (_, index) => ({
    lineage: ["Bacteria", "Bacillota", "C", "O", "F", `Genus${index}`],
    reads: 25,
  })),
  tools: { vsearch: "2" },
  warnings: ["Only 1,000 reads were kept."],
};

Deno.test("each type of report names the patient and the warnings, and accounts for all taxa", async () => {
  using dir = tempDir();
  const out = `${dir.path}/report.pdf`;
  const expected = {
    summary: /F\/B ratio Undefined.*Enterotype None assigned.*30 others 75,00 %.*rule of thumb/,
    full: /Shannon index 3,69.*by class.*Low quality 1 000 50,0 %.*Genus39 25 2,50 %/,
    taxa: /^(?!.*Shannon).*Genus39 25 2,50 %.*cut to 200 bases/,
  };
  for (const [type, pattern] of Object.entries(expected)) {
    await reportTask({
      out,
      report: {
        type,
        result: RESULT,
        details: { sampleName: "S1", personName: "Jiří Čech" },
        laboratory: { name: "Lab" },
        locale: { numbers: "cs-CZ", timeZone: "UTC" },
        madeBy: "A. Nováková",
        madeAt: "2026-01-02",
        analysedAt: "2026-01-01",
      },
    });
    const text = await pdfText(Deno.readFileSync(out));
    assert.match(text, /Only 1 000 reads were kept.*Jiří Čech/, type);
    assert.match(text, pattern);
  }
});

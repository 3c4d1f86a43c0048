import assert from "node:assert/strict";
import { pdfPages } from "../../tests/support/pdf_text.ts";
import {
  cnvAssessment,
  polyTResult,
  polyTRow,
  reportCnv,
  reportContent,
  somaticContent,
} from "../../tests/support/report_content.ts";
import { createFormat } from "../../contract/format.ts";
import { renderReport } from "./render_report.ts";
import { headline, tally, tractName, weaknesses } from "./result_words.ts";
import { limitWords, scopeFacts } from "./scope_facts.ts";
import { bySignificance } from "./variant_words.ts";

function assertPrints(content, ...parts) {
  const report = pdfPages(renderReport(content)).join(" ");
  for (const part of parts) assert.ok(report.includes(part), `"${part}" is not in: ${report}`);
  assert.doesNotMatch(report, /undefined|null|NaN/);
}

Deno.test("a report prints each CNV under the lab's class, the genotype, and where a loss could not be seen", () => {
  const absent = {
    readRatio: null,
    readsObserved: null,
    readsExpected: null,
    binCount: null,
    bayesFactor: null,
    copyNumber: null,
  };
  const genes = Array.from({ length: 70 }, (_, index) => `G${index}`);
  assertPrints(
    reportContent({
      cnvs: [
        reportCnv({ notes: ["Two other samples share it."] }),
        reportCnv({ ...absent, genes, source: "vcf", classA: null }),
      ],
      polyT: polyTRow(5, { prediction: 0, doubts: ["Few reads span it."] }),
      copyNumber: cnvAssessment({
        unassessedCount: 3,
        unassessed: [{
          coordinates: "chr2:10-90",
          label: "LUMA1 exon 1",
          binCount: 1,
          reason: "Too few reads",
        }],
      }),
    }),
    "1 variant, 2 CNVs and PolyT genotype reported 2 pathogenic, 1 not classified.",
    "2. Deletion of LUMA1 exons 3-5 Pathogenic",
    "Copies 1 (normally 2)",
    "GRCh38 chr2:1210000-1214999 (2p25.3)",
    "Read ratio 0,51 Reads 1 024 observed, 2 000 expected",
    "Two other samples share it.",
    "3. Deletion of G0 and 69 other genes Not classified",
    "G59 (whole gene), and 10 more",
    "Copies Not determined",
    "(TG)12-5T/(TG)10-9T 212 47 % / 53 % LOW Few reads span it.",
    "On 3 of 1 240 targets",
    "The table leaves out 2 targets.",
    "against 4 other samples",
  );
});

Deno.test("a tumour's report prints tier, VAF, MSI, TMB, hotspots and its own method", () => {
  assertPrints(
    somaticContent(),
    "1 in tier I-A. MSI: Unstable (MSI-H). TMB: no result.",
    "2 hotspots are under-covered. Copy number was not assessed.",
    "0,52 % Tier I, level A",
    "by Petr Černý Approved therapy in lung cancer",
    "The panel is too small.",
    "G12 chr2:1204900-1204902 140",
    "Q61 chr2:1304900 Not targeted",
    "primers clipped",
    "Calls pass from a VAF of 0,50 %",
    "Not assessed. The project has 3 samples.",
    "may be germline",
  );
});

Deno.test("the result is negative only when nothing is reported", () => {
  const said = (changes) => {
    const content = reportContent({ variants: [], ...changes });
    return `${headline(content)}. ${tally(content)}`;
  };
  assert.match(said({}), /^No variants reported/);
  for (const changes of [{ cnvs: [reportCnv()] }, { polyT: polyTRow() }]) {
    assert.doesNotMatch(said(changes), /No variants|without variants/);
  }
});

Deno.test("method and limits claim only what was assessed in the sample", () => {
  const { metrics } = reportContent().analysis;
  const said = (changes) => {
    const content = reportContent(changes);
    const facts = scopeFacts(content, createFormat(content.locale)).map((fact) => fact.join(": "));
    return [...weaknesses(content), ...facts, limitWords(content)].join(" ");
  };
  assert.doesNotMatch(said({}), /not assessed|not assess copy|PolyT|MSI|Tumour/);
  assert.match(
    said({ copyNumber: cnvAssessment({ assessed: false, pending: true }) }),
    /was not assessed.*had not finished.*does not assess copy-number/,
  );
  const vcf = said({ analysis: { metrics: null }, details: { analysisType: 1 } });
  assert.match(vcf, /As in the uploaded VCF.*MSI and TMB were not assessed/);
  const unticked = said({ analysis: { metrics: { ...metrics, polyT: polyTResult() } } });
  assert.match(unticked, /PolyT: The genotype is not part of this report/);
  const failed = { status: "no_result", reason: "No read spans it." };
  assert.match(
    said({ analysis: { metrics: { ...metrics, polyT: failed } } }),
    /could not be genotyped.*No read spans it/,
  );
});

Deno.test("a report without variants still says whether a normal was read", () => {
  const content = { ...somaticContent(), variants: [] };
  assert.match(limitWords(content), /called without a matched normal/);
  assertPrints(
    { ...content, comparedWith: ["Normal"] },
    "Compared with The matched normal",
    "then looked up in",
  );
});

Deno.test("a tract is called CFTR's only at CFTR's place", () => {
  const named = (place) => tractName(reportContent({ analysis: { metrics: { polyT: { place } } } }));
  assert.equal(named("7:117548607-117548635"), "CFTR c.1210-12");
  for (const place of ["chr7:100-128", "chr17:117548607-117548635"]) assert.equal(named(place), place);
});

Deno.test("findings go by tier, then by class, and one without a tier never sinks below the benign", () => {
  const ordered = [["IA", 3], ["IID", 5], [null, 5], [null, null], ["III", 5], ["IV", 1]]
    .map(([tier, classA]) => ({ tier, classA, classB: null }));
  assert.deepEqual(ordered.toReversed().sort(bySignificance), ordered);
});

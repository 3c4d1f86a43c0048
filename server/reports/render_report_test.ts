import assert from "node:assert/strict";
import { pdfPages } from "../../tests/support/pdf_text.ts";
import { coverageGap, reportContent, reportVariant } from "../../tests/support/report_content.ts";
import { summariseCoverage } from "./coverage_summary.ts";
import { renderReport } from "./render_report.ts";

const pages = (changes) => pdfPages(renderReport(reportContent(changes)));
const text = (changes) => pages(changes).join(" ");

function assertHolds(report, ...parts) {
  for (const part of parts) assert.ok(report.includes(part), `"${part}" is not in: ${report}`);
}

Deno.test("a report holds the patient, the evidence, the method and the signer, in the locale's numbers", () => {
  const report = text({
    filter: {
      name: "Rare",
      rules: ["Genes: C1.5", "gnomAD frequency at most 0.001"],
      genes: ["C1.5"],
      untargeted: [],
    },
  });
  assertHolds(
    report,
    "Laboratoř molekulární genetiky",
    "Patient Růžena Křížová",
    "Birth date 04. 03. 1979",
    "Internal sample ID 00412",
    "Seizure (HP:0001250)",
    "1 variant reported 1 pathogenic. Some target regions are under-covered.",
    "ENST00000900001.4:c.68_69del",
    "ENSP00000900001.1:p.Glu23ValfsTer17",
    "GRCh38 chr2:1204511 CAG>C",
    "Heterozygous (0/1) VAF 47,8 %",
    "1 184 (ref 618, alt 566)",
    "Highest frequency 0,000023 (non-Finnish European)",
    "Autosomal dominant",
    "PVS1 (very strong), PM2 (not met, by a reviewer)",
    "Pathogenic (class 5) by Petr Černý",
    "LUMA1, exon 4 chr2:1204900-1204919",
    "Target bases ≥ 30× 99,8 %",
    "Rare • Genes: C1.5 • gnomAD frequency at most 0,001",
    "ClinVar 2025-01-04",
    "bwa 0.7.18",
    "Signed out by Jana Dvořáková on 10. 01. 2025 14:05 (Europe/Prague)",
  );
  assert.doesNotMatch(report, /synthetic|replaces|undefined|null|\bNaN\b/i);
});

Deno.test("long alleles and texts come out whole, and every page names the sample and its number", () => {
  const bases = "GATTACACCT".repeat(50);
  const words = Array.from({ length: 2200 }, (_, index) => `věta${index}`);
  const comments = Array.from({ length: 1100 }, (_, index) => `note${index}`);
  const all = pages({
    synthetic: true,
    details: { resultInterpretation: `<b>Žluťoučký</b> (kůň) \\ ≥ 5 & 中\r\n\r\n${words.join(" ")}` },
    variants: [reportVariant({ alt: `C${bases}`, hgvsc: `c.68_69ins${bases}`, comment: comments.join(" ") })],
  });
  const report = all.join(" ");
  assertHolds(report, "<b>Žluťoučký</b> (kůň) \\ ≥ 5 & [U+4E2D]");
  assert.deepEqual(report.match(/věta\d+/g), words);
  assert.deepEqual(report.match(/note\d+/g), comments);
  assertHolds(report.replaceAll(" ", ""), `c.68_69ins${bases}`, `CAG>C${bases}`);
  assert.ok(all.filter((page) => page.includes("věta")).length >= 3);
  for (const [index, page] of all.entries()) {
    assertHolds(page, "Sample S-0412", `Page ${index + 1} of ${all.length}`, "research use only");
    assert.match(page, /synthetic demo data/i);
  }
});

Deno.test("an effect on a second gene is named, with its transcript", () => {
  const otherEffects = [{
    gene: "NESTED2",
    consequence: "stop_gained",
    transcript: "NM_2.1",
    hgvsc: "c.9C>A",
    hgvsp: "p.Cys3Ter",
  }];
  const report = text({ variants: [reportVariant({ otherEffects })] });
  assertHolds(report, "Other effects NESTED2 (stop gained) NM_2.1:c.9C>A p.Cys3Ter");
});

Deno.test("an HGVS name that fits on a line is never broken", () => {
  const names = Array.from({ length: 24 }, (_, index) => `c.68_69ins${"A".repeat(47 + index)}T`);
  const words = text({ variants: names.map((hgvsc) => reportVariant({ hgvsc })) }).split(/[ :]/);
  assert.deepEqual(names.filter((name) => !words.includes(name)), []);
});

Deno.test("what is not known is never printed as zero, as absent or as agreed", () => {
  const bare = {
    clinvarRecord: null,
    gnomad: undefined,
    vaf: null,
    depth: null,
    refDepth: null,
    altDepth: null,
  };
  const failed = { filterCodes: ["lowq"], filterReasons: [{ code: "lowq", description: "Low quality" }] };
  const report = text({
    filter: null,
    details: { personName: null },
    analysis: {
      metrics: null,
      warnings: ["Three calls lie outside the reference.", "Mean depth is 12.5x, below the minimum of 30x."],
      reference: { version: "1", assembly: "GRCh38", sources: { clinvar: { file: "clinvar.vcf" } } },
    },
    variants: [
      reportVariant({ ...bare, classA: 3, classB: 4, zygosity: "hom", genotype: "1", filterCodes: null }),
      reportVariant({
        ...bare,
        classA: null,
        classB: null,
        unannotated: true,
        ...failed,
        gene: null,
        hgvsc: null,
      }),
    ],
  });
  assertHolds(
    report,
    "Patient Not given",
    "1 on which the reviewers differ, 1 not classified. The caller's filters were not passed by #2.",
    "Coverage was not assessed. See 2 warnings",
    "Mean depth is 12,5×, below the minimum of 30×.",
    "Failed: lowq (Low quality)",
    "Uncertain significance (A) or likely pathogenic (B)",
    "Hemizygous (1) VAF Not known Depth Not known",
    "Not filtered by the caller",
    "ClinVar Not found gnomAD Not installed",
    "ClinVar Not searched: the variant is outside the reference",
    "uploaded VCF, which has no coverage data",
    "Three calls lie outside the reference.",
    "No filter was recorded.",
  );
});

Deno.test("a report cautions against a doubtful transcript, and claims no absence beyond gnomAD's reach", () => {
  const variant = reportVariant({ transcriptCaution: "gapped", gnomad: undefined, gnomadUncovered: true });
  assertHolds(
    text({ variants: [variant] }),
    "The transcript has an insertion or deletion against the genome",
    "gnomAD Not known: the installed files do not cover this site",
  );
});

Deno.test("a long list of gaps is summarised by gene, says so, and keeps the reported variants' genes", () => {
  const gaps = Array.from({ length: 100 }, (_, index) => coverageGap(`G${index % 50}`, index * 1000, 100));
  const coverage = summariseCoverage([...gaps, coverageGap("LUMA1", 500_000, 3)], ["luma1"]);
  assertHolds(text({ coverage }), "summarised by gene", "10 more genes", "G0 2 200 7", "LUMA1 1 3 7");
});

Deno.test("a report names the genes examined, counts too many, and says when it cannot tell", () => {
  const partly = [{ gene: "TWO", share: 0.4 }];
  const examined = { filtered: false, count: 2, genes: ["ONE", "TWO"], partlyCount: 1, partly };
  assertHolds(text({ examined }), "covers 2 genes: ONE, TWO.", "targeted in 1 gene: TWO (40", "only in part");
  assertHolds(
    text({ examined: { ...examined, count: 900, genes: [] } }),
    "900 genes. The laboratory holds",
    "TWO (40",
  );
  assertHolds(text({ examined: { ...examined, filtered: true, count: 0 } }), "The filter left none");
  assertHolds(text({ examined: null }), "cannot be listed");
});

import assert from "node:assert/strict";
import { cnvAssessment, polyTRow } from "../../tests/support/report_content.ts";
import { copyNumberWarnings, polyTWarnings } from "./analysis_warnings.ts";

Deno.test("the signer hears of copy number that is running, not assessed or doubtful, and of no other", () => {
  const warned = (changes) => copyNumberWarnings(cnvAssessment(changes)).join(" ");
  assert.equal(warned({}), "");
  assert.match(warned({ pending: true }), /still running.*earlier result/);
  assert.match(warned({ pending: true, assessed: false }), /still running.*not assessed/);
  assert.match(warned({ assessed: false, reason: "It is an outlier." }), /not assessed.*It is an outlier/);
  assert.match(warned({ warnings: ["Noisy."] }), /Noisy/);
});

Deno.test("the signer hears of a short allele left out, a doubtful genotype put in, and none at all", () => {
  const warned = (shorter, changes) => polyTWarnings(polyTRow(shorter, changes)).join(" ");
  for (const shorter of [3, 5]) assert.match(warned(shorter, { readyForReport: false }), /not ticked/);
  assert.equal(warned(5) + warned(7, { readyForReport: false }), "");
  assert.match(warned(7, { prediction: 0, doubts: ["Few reads."] }), /LOW confidence\. Few reads/);
  assert.match(
    warned(7, { polyT: null, alleles: [], readyForReport: false, reason: "No reads." }),
    /no genotype\. No reads/,
  );
});

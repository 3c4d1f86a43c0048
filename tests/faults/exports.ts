import assert from "node:assert/strict";
import { EXPORT_COLUMNS } from "../../contract/export_columns.ts";
import { STATUS } from "../../contract/statuses.ts";

const FIELDS = EXPORT_COLUMNS.map(({ field }) => field);
/** These depend on the rest of the lab, and not on the sample's files alone. */
const OF_THE_LAB = /^(sampleName|selectionState|class[AB].*|comment|variantId|.*(Frequency|Carriers))$/;
const OWN_COLUMNS = [...FIELDS.keys()].filter((at) => !OF_THE_LAB.test(FIELDS[at]));

/** The TSV export of each sample that has results, by its name. */
export async function exportAll(api, projects) {
  const exports = new Map();
  for (const projectId of Object.values(projects)) {
    const { samples } = await api.call("POST /examinations", { projectId });
    for (const { sampleId, sampleName } of samples.filter(({ status }) => status >= STATUS.finished)) {
      const text = await (await api.fetch("POST /export", { sampleId, format: "tsv" })).text();
      exports.set(sampleName, { projectId, text });
    }
  }
  return exports;
}

export function rowsOf({ text }) {
  return text.split(/\r?\n/).slice(1, -1).map((line) => line.split("\t"));
}

export const cell = (row, field) => row[FIELDS.indexOf(field)];

export const variantOf = (row) =>
  ["contig", "position", "ref", "alt"].map((field) => cell(row, field)).join(" ");

/** Each export has the calls that the undisturbed run made of the same content, in every column and once each. */
export function assertSameCalls(exports, contentOf, undisturbed) {
  const calls = (one) => rowsOf(one).map((row) => OWN_COLUMNS.map((at) => row[at]).join("\t")).sort();
  for (const [name, exported] of exports) {
    const [found, expected] = [exported, undisturbed.get(contentOf.get(name))].map(calls);
    assert.ok(expected.length > 0);
    assert.equal(found.length, expected.length, `${name} has ${found.length} of ${expected.length} calls.`);
    const at = found.findIndex((call, at) => call !== expected[at]);
    assert.equal(at, -1, `${name} has\n${found[at]}\nin place of\n${expected[at]}`);
  }
}

import assert from "node:assert/strict";
import { tempDir } from "../../tests/support/temp_dir.ts";
import { InputError } from "../formats/input_error.ts";
import { inputFile } from "../formats/input_file.ts";
import { Random } from "../simulate/random.ts";
import { type CountMatrix, readCountMatrix } from "./count_matrix.ts";
import { FragmentCounter } from "./fragment_counter.ts";

async function read(text: string): Promise<CountMatrix> {
  using dir = tempDir();
  return await readCountMatrix(inputFile(dir.write("counts.tsv", text.replaceAll(" ", "\t"))));
}

Deno.test("a matrix is sorted, with each target once and no describing column taken for a sample", async () => {
  const { bins, samples } = await read(
    "Chromosome start end gene exon GC A B\r\nX 5 9 G 1 0.5 1 2\n2 1 4 G 2 NA 3 4\n2 1 4 H 1 NA 3 4\n",
  );
  assert.deepEqual(bins, [{ contig: "2", start: 0, end: 4 }, { contig: "X", start: 4, end: 9, gc: 0.5 }]);
  assert.deepEqual(samples.map(({ name, counts }) => [name, ...counts]), [["A", 3, 1], ["B", 4, 2]]);
});

Deno.test("a matrix is read as R and spreadsheets write it", async () => {
  const table = [
    ['"space"', '"start"', '"end"', '"length"', '"names"', '"GC_content"', '"A"'],
    ['"1"', "1e+05", "100099", "100", '"G,1"', "0.5", "7"],
  ];
  for (const separator of [" ", ","]) {
    const { bins, samples } = await read(table.map((row) => `${row.join(separator)}\n`).join(""));
    assert.deepEqual(bins, [{ contig: "1", start: 99_999, end: 100_099, name: "G,1", gc: 0.5 }]);
    assert.deepEqual(samples.map(({ name, counts }) => [name, ...counts]), [["A", 7]]);
  }
});

Deno.test("a faulty matrix is refused with its line, and a missing count is never zero", async () => {
  const head = "chrom start end A B\n";
  const faults = {
    "1 1 9 5 5\n": /line 1: expected a header/,
    "chrom start end A A\n": /column 5 needs a sample name/,
    [head]: /holds no targets/,
    [`${head}1 1 9 5 NA\n`]: /line 2: B must be a whole number/,
    [`${head}1 1 9 5 \n`]: /line 2: B must be a whole number/,
    [`${head}1 1 9 5\n`]: /line 2: expected 5 columns/,
    [`${head}1 9 1 5 5\n`]: /line 2: the end lies before/,
    [`${head}1 1 9 5 5\n1 1 9 5 6\n`]: /line 3: this target is listed twice/,
  };
  for (const [text, message] of Object.entries(faults)) await assert.rejects(read(text), message);
});

Deno.test("a damaged matrix is read or refused, and never crashes the reader", async () => {
  const random = new Random("damage");
  for (let round = 0; round < 60; round++) {
    const chars = [..."chrom start end name A B\n1 10 90 x 5 7\n1 110 190 y 15 17\n"];
    chars[random.int(0, chars.length - 1)] = random.pick(["", " ", "\n", "-", "e", "."]);
    await read(chars.join("")).then(
      ({ samples }) => assert.ok(samples.every(({ counts }) => counts.every((count) => count >= 0))),
      (error) => assert.ok(error instanceof InputError, error),
    );
  }
});

/** The two SAM records of a proper pair over 1-based `start` to `end`, the first read on either strand. */
function pair(start: number, end: number, reversed = false): string[] {
  const [left, right, length] = [start, end - 49, end - start + 1];
  return [[reversed ? 163 : 99, left, right, length], [reversed ? 83 : 147, right, left, -length]]
    .map(([flag, at, mate, insert]) =>
      ["r", flag, "chr1", at, 60, "50M", "=", mate, insert, "*", "*"].join("\t")
    );
}

Deno.test("a fragment counts once, on the target that it fits best", () => {
  const targets = [[100, 300], [250, 450], [1000, 3500]].map(([start, end]) => ({
    contig: "chr1",
    start,
    end,
  }));
  const single = ["r", 0, "chr1", 901, 60, "20S60M50D10M", "*", 0, 0, "*", "*"].join("\t");
  const records = [
    pair(101, 300),
    pair(251, 450, true),
    pair(251, 450),
    pair(600, 800),
    pair(3400, 3600),
    single,
  ].flat();
  const count = (assay: "capture" | "amplicon"): number[] => {
    const counter = new FragmentCounter(targets, assay);
    records.forEach((record) => counter.add(record));
    return counter.counts;
  };
  assert.deepEqual(count("amplicon"), [1, 2, 2]);
  assert.deepEqual(count("capture"), [3, 1, 0, 1]);
});

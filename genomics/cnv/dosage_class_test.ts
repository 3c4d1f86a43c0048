import assert from "node:assert/strict";
import type { GeneSummary } from "../../contract/evidence.ts";
import type { GeneModel, Transcript } from "../genes/gene_model.ts";
import { suggestClass } from "./dosage_class.ts";
import { touchedGenes } from "./touched_genes.ts";

/** Exon n starts at n * 1000. Of 1,203 coding bases, exon 3 holds 90 and exon 4 holds 100. */
const LENGTHS = [300, 653, 90, 100, 60];

function model(strand: 1 | -1): GeneModel {
  const exons = LENGTHS.map((length, index) => ({
    start: (index + 1) * 1000,
    end: (index + 1) * 1000 + length - 1,
  }));
  const transcript = {
    id: "T1",
    gene: "G",
    strand,
    exons,
    start: 1000,
    end: 5059,
    cdsStart: 1000,
    cdsEnd: 5059,
  };
  return { overlapping: () => [transcript as Transcript] } as unknown as GeneModel;
}

function classOf(
  copyNumber: number,
  [first, last]: number[],
  facts?: Partial<GeneSummary>,
  strand: 1 | -1 = 1,
): number {
  const genes = touchedGenes(model(strand), "1", { start: first * 1000 - 20, end: last * 1000 + 700 });
  const cnvKind = copyNumber < 2 ? "deletion" : "duplication";
  return suggestClass({ cnvKind, copyNumber }, genes.map((gene) => ({ ...gene, facts })))[0];
}

Deno.test("exons are numbered in the transcript's order", () => {
  const exons = (strand: 1 | -1, start: number, end: number): string | null =>
    touchedGenes(model(strand), "1", { start, end })[0].exons;
  assert.deepEqual([exons(1, 1100, 2000), exons(-1, 1100, 2000), exons(1, 1400, 1900)], ["1-2", "4-5", null]);
});

Deno.test("a loss is classed by the gene's dosage score and by what is lost", () => {
  const sensitive = { haploinsufficiency: 3 };
  assert.deepEqual(
    [[1, 5], [1, 1], [4, 4], [3, 3], [5, 5], [4, 5]].map((exons) => classOf(1, exons, sensitive)),
    [5, 4, 4, 3, 3, 4],
  );
  assert.equal(classOf(1, [5, 5], sensitive, -1), 4);
  assert.deepEqual(
    [undefined, 0, 2, 30, 40].map((haploinsufficiency) => classOf(1, [1, 5], { haploinsufficiency })),
    [3, 3, 3, 5, 2],
  );
  assert.equal(classOf(0, [1, 5], { haploinsufficiency: 40 }), 3);
  assert.deepEqual([0, 1].map((copies) => classOf(copies, [2, 4], { inheritance: ["AR"] })), [4, 3]);
});

Deno.test("a gain is classed by triplosensitivity, or by breaking the frame within a gene", () => {
  assert.deepEqual([3, 0, 40].map((triplosensitivity) => classOf(3, [1, 5], { triplosensitivity })), [
    5,
    3,
    2,
  ]);
  assert.deepEqual(
    [[4, 4], [3, 3], [1, 2], [4, 5], [1, 5]].map((exons) => classOf(3, exons, { haploinsufficiency: 3 })),
    [4, 3, 3, 3, 3],
  );
});

Deno.test("many genes suffice, and one harmless gene does not speak for its neighbour", () => {
  const [gene] = touchedGenes(model(1), "1", { start: 1, end: 9000 });
  const loss = { cnvKind: "deletion", copyNumber: 1 } as const;
  assert.deepEqual([34, 35].map((count) => suggestClass(loss, Array(count).fill(gene))[0]), [3, 4]);
  assert.equal(suggestClass(loss, [{ ...gene, facts: { haploinsufficiency: 40 } }, gene])[0], 3);
});

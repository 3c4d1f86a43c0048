import assert from "node:assert/strict";
import { CFTR_POLY_T } from "../../contract/workflows.ts";
import { tempDir } from "../../tests/support/temp_dir.ts";
import { choosePolyT } from "./choose_poly_t.ts";

const { start, end } = CFTR_POLY_T;
const FLANK = "ACAG".repeat(5000);

/** A sparse file that has bases only around the tract. */
function referenceWith(dir, tract, assembly = "GRCh38") {
  const fastaPath = dir.write("genome.fa", ">7\n");
  using file = Deno.openSync(fastaPath, { write: true });
  file.seekSync(3 + start - 1 - FLANK.length, Deno.SeekMode.Start);
  file.writeSync(new TextEncoder().encode(`${FLANK}${tract}${FLANK}\n`));
  const length = end + FLANK.length;
  dir.write("genome.fa.fai", `7\t${length}\t3\t${length}\t${length + 1}\n`);
  return { fastaPath, manifest: { assembly, sources: { fasta: {} } } };
}

Deno.test("CFTR's tract is taken unasked only on GRCh38, where it is held and covered", () => {
  using dir = tempDir();
  const tract = "TG".repeat(11) + "T".repeat(7);
  const place = `7:${start}-${end}`;
  const [whole, short] = [start - 1, start].map((from) => [{ contig: "7", start: from, end }]);
  const reference = referenceWith(dir, tract);
  assert.equal(choosePolyT(reference, whole, undefined).polyT, place);
  assert.equal(choosePolyT(reference, undefined, undefined).polyT, place);
  assert.equal(choosePolyT(reference, short, undefined).polyT, null);
  assert.equal(choosePolyT(reference, whole, null).polyT, null);
  assert.match(choosePolyT(reference, short, `chr7:${end}`).warnings[0], /not within the targets/);
  assert.equal(choosePolyT(referenceWith(dir, tract, "GRCh37"), whole, undefined).polyT, null);
  assert.equal(choosePolyT(referenceWith(dir, "N".repeat(29)), whole, undefined).polyT, null);
});

import assert from "node:assert/strict";
import { tempDir } from "../../tests/support/temp_dir.ts";
import { InputError } from "../formats/input_error.ts";
import { reverseComplement } from "../genome/sequence.ts";
import { testReference } from "../pipeline/test_support.ts";
import { locatePolyT } from "./locate_poly_t.ts";

/** GRCh38 around CFTR's tract, which is bases 41 to 69 here. */
const CFTR = "AAGCATCTATTGAAAATATCTGACAAACTCATCTTTTATTTTTGA".slice(-40) + "TG".repeat(11) +
  "TTTTTTTAACAGGGATTTGGGGAATTATTTGAGAAAGCAAAACAAAA";

Deno.test("the tract is found from any part of it, on either strand, and a wrong place is explained", async () => {
  using dir = tempDir();
  const reference = await testReference(dir, new Map([["chr7", CFTR], ["flipped", reverseComplement(CFTR)]]));
  const found = { contig: "chr7", start: 41, end: 69, strand: 1, tg: 11, t: 7, place: "chr7:41-69" };
  for (const place of ["chr7:41-69", "7:63-69", "chr7:63", " chr7:1 - 100 "]) {
    assert.deepEqual(locatePolyT(reference, place), found, place);
  }
  assert.deepEqual(locatePolyT(reference, "flipped:41-47"), {
    ...found,
    contig: "flipped",
    strand: -1,
    place: "flipped:41-69",
  });
  const faults = {
    "chr7:90-99": `holds ${CFTR.slice(89, 99)} there`,
    "chr8:41-69": "which the reference lacks",
    "chr7:117,548,607-117,548,635": "passes the end of chr7",
    "chr7:69-41": "contig:start-end",
    "CFTR": "contig:start-end",
  };
  for (const [place, words] of Object.entries(faults)) {
    assert.throws(
      () => locatePolyT(reference, place),
      (error) => error instanceof InputError && error.message.includes(words),
      place,
    );
  }
});

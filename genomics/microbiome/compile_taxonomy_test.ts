import assert from "node:assert/strict";
import { gzipSync } from "node:zlib";
import * as fc from "fast-check";
import { tempDir } from "../../tests/support/temp_dir.ts";
import { inputFile } from "../formats/input_file.ts";
import { buildReference } from "../reference/build_reference.ts";
import { requireTaxonomy } from "../reference/open_reference.ts";
import { parseLineage, sintaxHeader } from "./parse_lineage.ts";

const NAMES = ["Bacteria", "Firmicutes", "Bacilli", "Bacillales", "Listeriaceae", "Listeria"];
const marked = (marks, separator) => NAMES.map((name, index) => marks[index] + name).join(separator);
const GENE = "ACGT".repeat(20);

Deno.test("every common layout gives the same lineage", () => {
  for (
    const header of [
      `AB1|S1;tax=${marked(["d:", "p:", "c:", "o:", "f:", "g:"], ",")},s:Listeria_innocua;`,
      `x;size=2;tax=${
        marked(["k:", "p:", "c:", "o:", "f:", "g:"], ",").replace("Firmicutes", '"Firmicutes"')
      }`,
      `${NAMES.join(";")};`,
      `AB1.1.1500 ${NAMES.join(";")};Listeria innocua Clip11262`,
      `AB1|S1\tRoot;Bacteria;"Firmicutes";Bacilli;Bacillidae;Bacillales;Bacillineae;Listeriaceae;Listeria`,
      'S1 Listeria innocua; type\tLineage=Root;rootrank;Bacteria;domain;"Firmicutes";phylum;Bacilli;class;Bacillidae;' +
      "subclass;Bacillales;order;Listeriaceae;family;Listeria;genus",
      `RS_GCF_1~NZ_1 ${
        marked(["d__", "p__", "c__", "o__", "f__", "g__"], ";")
      };s__Listeria innocua [location=1..9]`,
      `4 ${marked(["k__", "p__", "c__", "o__", "f__", "g__"], "; ")}; s__`,
      `AB1\t${marked(["domain__", "phylum__", "class__", "order__", "family__", "genus__"], "; ")}`,
      `AB1 ${marked(["D_0__", "D_1__", "D_2__", "D_3__", "D_4__", "D_5__"], ";")}`,
    ]
  ) assert.deepEqual(parseLineage(header), NAMES, header);
});

Deno.test("a rank without a name stays empty, and a eukaryote keeps its domain alone", () => {
  assert.deepEqual(parseLineage("x;tax=d:Bacteria,p:P,g:G;"), ["Bacteria", "P", null, null, null, "G"]);
  assert.deepEqual(parseLineage("x Archaea;P;C;Incertae Sedis;F;uncultured"), [
    "Archaea",
    "P",
    "C",
    null,
    "F",
    null,
  ]);
  assert.deepEqual(parseLineage("x Eukaryota;Amorphea;Obazoa"), ["Eukaryota", null, null, null, null, null]);
});

Deno.test("whatever the names hold, the stored header reads back as the same lineage", () => {
  const name = fc.string({ unit: fc.constantFrom(...'ab ,:"()_\t') });
  fc.assert(
    fc.property(fc.array(name, { maxLength: 7 }), (names) => {
      const lineage = parseLineage(["Bacteria", ...names].join(";"));
      fc.pre(lineage !== undefined);
      assert.deepEqual(parseLineage(sintaxHeader(1, lineage)), lineage);
    }),
    { seed: 1 },
  );
});

Deno.test("a reference can hold a taxonomy alone, and a malformed one is refused with its line", async () => {
  using dir = tempDir();
  const build = (text) =>
    buildReference({ out: `${dir.path}/ref`, taxonomy: inputFile(dir.write("t.fa", text)) });
  const reference = await build(
    gzipSync(`>x Bacteria;P\r\n..acgu--\r\n${GENE}\r\n\r\n>Bacteria;Q;\r\nACGT\r\n`),
  );
  requireTaxonomy(reference);
  assert.equal(
    Deno.readTextFileSync(`${reference.dir}/taxonomy.fa`),
    `>1;tax=d:Bacteria,p:P;\nACGT${GENE}\n`,
  );
  assert.equal(reference.manifest.sources.taxonomy.setAside[0].count, 1);

  const good = `>Bacteria;P;\n${GENE}\n`;
  for (
    const [text, message] of [
      [`${good}>AB1 Listeria innocua\n${GENE}\n`, /^t.fa, line 3: .* gives no lineage/],
      [`${good}>Bacteria;Q;\n`, /^t.fa, line 3: the header has no sequence/],
      [`>Bacteria;Q;\n${good}`, /^t.fa, line 1: the header has no sequence/],
      [`${good}MEEPQ\n`, /^t.fa, line 3: "E" is not a base/],
      [`AB1\tBacteria;P\n`, /^t.fa, line 1: expected a header/],
      [">Bacteria;\nACGT\n", /^t.fa holds no sequence of 50 to/],
    ]
  ) await assert.rejects(build(text), { name: "InputError", message });

  const genome = await buildReference({
    out: `${dir.path}/genome`,
    fasta: inputFile(dir.write("g.fa", `>c\n${GENE}\n`)),
  });
  assert.throws(() => requireTaxonomy(genome), /needs a 16S taxonomy/);
});

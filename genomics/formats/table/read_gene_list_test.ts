import * as fc from "fast-check";
import assert from "node:assert/strict";
import { lookUpGenes, readGeneWords } from "./read_gene_list.ts";

const KNOWN = ["BRCA1", "BRCA2", "C9orf72", "NKX2-5", "SEPT9", "TP53"];
const read = (text) =>
  lookUpGenes(
    readGeneWords(new TextEncoder().encode(text), "genes.csv"),
    (word) => KNOWN.find((gene) => gene.toUpperCase() === word.toUpperCase()),
  );
const problems = (text) => read(text).problems.map(({ line, text, cause }) => `${line} ${text} ${cause}`);

Deno.test("reads pasted symbols in any case and with any separator", () => {
  assert.deepEqual(read("Genes\r\ntp53, brca1;C9ORF72\tNKX2-5 TP53\r\n\r\n"), {
    genes: ["BRCA1", "C9orf72", "NKX2-5", "TP53"],
    problems: [],
    warnings: [],
  });
});

Deno.test("reads the gene column of a table under a title", () => {
  const table = '\uFEFFPanel of 2019;;\n\nNote;Gene Symbol;Score\n"a; b";BRCA2;0,5\n;;\nTP53 too;BRCA3;1\n';
  assert.deepEqual(read(table).genes, ["BRCA2"]);
  assert.match(read(table).warnings[1], /not read: "Panel of 2019"/);
  assert.deepEqual(problems(table), ["6 BRCA3 unknown"]);
});

Deno.test("keeps genes that stand above a heading", () => {
  assert.deepEqual(read("BRCA1 TP53\nGene\nBRCA2").genes, ["BRCA1", "BRCA2", "TP53"]);
});

Deno.test("lists dates back and guesses no gene from them", () => {
  const dates = ["9-Sep", "Sep-09", "1.bře", "2019-03-01", "1. 3. 2019", "03/01/2019", "43525"];
  assert.deepEqual(read(dates.join("\n")).genes, []);
  assert.deepEqual(problems(dates.join("\n")), dates.map((date, index) => `${index + 1} ${date} date`));
});

Deno.test("prefers symbols to the names beside them", () => {
  assert.deepEqual(read("Symbol,Gene name\nTP53,tumor protein p53"), {
    genes: ["TP53"],
    problems: [],
    warnings: [],
  });
});

Deno.test("every word of a list is either a gene or listed back", () => {
  const word = fc.constantFrom(...KNOWN, "FOO1", "2-Mar", "x");
  const separator = fc.constantFrom("\n", ", ", ";", "\t", " ");
  fc.assert(
    fc.property(fc.array(fc.tuple(word, separator), { minLength: 1 }), (parts) => {
      const { genes, problems } = read(parts.flat().join(""));
      assert.deepEqual(
        new Set([...genes, ...problems.map(({ text }) => text)]),
        new Set(parts.map(([one]) => one)),
      );
    }),
    { seed: 1 },
  );
});

Deno.test("reads genes that stand beside their heading, and names a column that it does not read", () => {
  assert.deepEqual(read("Genes,BRCA1,C9orf72\nTP53,BRCA2").genes, ["BRCA1", "BRCA2", "C9orf72", "TP53"]);
  assert.deepEqual(read("GENE,OMIM,HG38\nTP53,191170,17").problems, []);
  assert.deepEqual(read("Gene,Optional\nTP53,BRCA1\nSEPT9,,BRCA2").warnings, [
    'Columns beside that of the genes are not read: "Optional", C (no heading).',
  ]);
});

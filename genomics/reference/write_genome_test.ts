import assert from "node:assert/strict";
import { gzipSync } from "node:zlib";
import * as fc from "fast-check";
import { testSources } from "./test_sources.ts";
import { writeGenome } from "./write_genome.ts";

function samtools(...args: string[]): string {
  return new TextDecoder().decode(new Deno.Command("samtools", { args }).outputSync().stdout);
}

Deno.test("any wrapping, case, line end and compression give the index and checksums that samtools gives", async () => {
  const sequence = fc.string({
    unit: fc.constantFrom(..."ACGTNacgtR"),
    minLength: 1,
    maxLength: 200,
    size: "max",
  });
  const layout = fc.record({
    width: fc.integer({ min: 1, max: 250 }),
    end: fc.constantFrom("\n", "\r\n"),
    gzip: fc.boolean(),
  });
  await fc.assert(
    fc.asyncProperty(
      fc.array(sequence, { minLength: 1, maxLength: 4 }),
      layout,
      async (sequences, { width, end, gzip }) => {
        using s = testSources();
        const text = sequences.flatMap((
          bases,
          n,
        ) => [`>c${n} a > b`, ...bases.match(new RegExp(`.{1,${width}}`, "g"))!]).join(end);
        await writeGenome(s.file("in.fa", gzip ? new Uint8Array(gzipSync(text)) : text), s.path);

        const fasta = `${s.path}/genome.fa`;
        assert.deepEqual(
          Deno.readTextFileSync(fasta).split(/>.*/).slice(1).map((lines) => lines.replaceAll("\n", "")),
          sequences.map((bases) => bases.toUpperCase()),
        );
        assert.equal(
          samtools("faidx", "-n", "60", fasta, ...sequences.map((_, n) => `c${n}`)),
          Deno.readTextFileSync(fasta),
        );
        const entries = (dictionary: string) => dictionary.match(/SN:\S+\tLN:\d+\tM5:\w+/g);
        assert.deepEqual(
          entries(Deno.readTextFileSync(`${s.path}/genome.dict`)),
          entries(samtools("dict", fasta)),
        );
      },
    ),
    { seed: 1, numRuns: 20 },
  );
});

Deno.test("a file that is not a FASTA of DNA is refused with its line", async () => {
  using s = testSources();
  const refuses = (text: string, message: RegExp) =>
    assert.rejects(writeGenome(s.file("in.fa", text), s.path), message);
  await refuses("", /in.fa holds no sequence/);
  await refuses("@read\nACGT\n", /line 1: a FASTA file starts with ">"/);
  await refuses(">a\nACGT\nAC1T\n", /line 3: "1" is not a base/);
  await refuses(">a\nACGT\nAC>b\nACGT\n", /line 3: ">" is not a base/);
  await refuses(">a\n>b\nACGT\n", /line 1: a has no bases/);
  await refuses(">1\nA\n>chr1\nC\n", /line 3: chr1 repeats the contig 1/);
});

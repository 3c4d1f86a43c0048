import assert from "node:assert/strict";
import * as fc from "fast-check";
import { tempDir } from "../../../tests/support/temp_dir.ts";
import { BLOCK_CHARS, PAGE_BLOCKS } from "./site_format.ts";
import { SiteTable } from "./site_table.ts";
import { SiteWriter } from "./site_writer.ts";

Deno.test("look-ups and ranges agree with a scan, across blocks, pages and contigs", () => {
  using dir = tempDir();
  const filler = "é".repeat(BLOCK_CHARS / 5);
  const last = 14 * PAGE_BLOCKS;
  const sites = ["1", "MT"].flatMap((contig) =>
    Array.from({ length: last / 2 }, (_, n) => 2 * n + 2).flatMap((position) =>
      [..."CCG"].slice(0, position % 4 + 1).map((alt, n) => ({
        allele: { contig, position, ref: "A", alt },
        payload: `${contig}\t${n}\t${filler}`,
      }))
    )
  );
  {
    using writer = new SiteWriter(`${dir.path}/t`);
    for (const { allele, payload } of sites) {
      writer.add(allele.contig, allele.position, `A\t${allele.alt}\t${payload}`);
    }
    writer.finish();
  }
  using table = new SiteTable(`${dir.path}/t`);

  assert.deepEqual([...table.within("1", 0, Infinity), ...table.within("MT", 0, Infinity)], sites);
  const place = fc.tuple(fc.constantFrom("1", "MT", "2"), fc.integer({ min: 0, max: last + 5 }), fc.nat(30));
  fc.assert(
    fc.property(place, ([contig, start, span]) => {
      const inRange = sites.filter(({ allele: a }) =>
        a.contig === contig && a.position >= start && a.position <= start + span
      );
      assert.deepEqual([...table.within(contig, start, start + span)], inRange);
      assert.deepEqual(
        table.find({ contig: `chr${contig}`, position: start, ref: "A", alt: "C" }),
        inRange.filter(({ allele }) => allele.position === start && allele.alt === "C").map((site) =>
          site.payload
        ),
      );
    }),
    { seed: 1, numRuns: 500 },
  );
  assert.ok(sites.every(({ allele, payload }) => table.find(allele).includes(payload)));
});

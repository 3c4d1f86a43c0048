import assert from "node:assert/strict";
import type { AnnotatedCall } from "../../contract/calls.ts";
import { contigKey } from "../../contract/contigs.ts";
import { dataTest, publicData } from "../../tests/support/public_data.ts";
import { tempDir } from "../../tests/support/temp_dir.ts";
import { inputFile } from "../formats/input_file.ts";
import { importAll, referenceOf } from "./import_fixture.ts";
import { vcfSamples } from "./vcf_samples.ts";

type Row = Record<string, string>;

const ROLES: Record<string, string> = {
  "mutect2.vcf": "normal,tumour",
  "vardict.vcf": "tumour,normal",
  "strelka2_somatic_snv.vcf": "normal,tumour",
  "strelka2_somatic_indel.vcf": "normal,tumour",
  "varscan2_somatic.vcf": "normal,tumour",
  "manta_somatic.vcf": ",",
  "bcftools_ad.vcf": ",,",
};

function readTable(path: string): Row[] {
  const [names, ...rows] = Deno.readTextFileSync(path).trimEnd().split("\n").map((row) => row.split("\t"));
  return rows.map((row) => Object.fromEntries(names.map((name, index) => [name, row[index]])));
}

/** Decided from the expected table alone, so that an import cannot pass by setting a true call aside. */
function isCall({ alt, gt, gt_raw, alt_depth, vaf, filter, sample }: Row): boolean {
  if (!/^[ACGTN]+$/i.test(alt)) return false;
  if (sample === "." || gt.includes("1")) return true;
  if (!gt_raw.includes(".") || filter === "RefCall") return false;
  return Number(alt_depth === "." ? vaf : alt_depth) > 0;
}

/** The change alone, without the bases that REF and ALT share. */
function change(contig: string, position: number, ref: string, alt: string): string {
  while (ref && ref.at(-1) === alt.at(-1)) [ref, alt] = [ref.slice(0, -1), alt.slice(0, -1)];
  while (ref && ref[0] === alt[0]) [ref, alt, position] = [ref.slice(1), alt.slice(1), position + 1];
  return `${contigKey(contig)}:${position} ${ref}>${alt}`.toUpperCase();
}

function fits(row: Row, { depth, refDepth, altDepth, vaf }: AnnotatedCall): boolean {
  const counts = [depth, refDepth, altDepth].map((count) => count ?? ".").join();
  return counts === [row.total_depth, row.ref_depth, row.alt_depth].join() &&
    (vaf === undefined ? row.vaf === "." : Math.abs(vaf - Number(row.vaf)) <= 0.0001);
}

dataTest("each column of each caller's file imports to its expected rows, allele by allele", async (t) => {
  using dir = tempDir();
  const folder = publicData("formats/callers");
  // All of N, so that files of any build are read, and no allele moves.
  const contigs = ["chr1", "chr2", "chr8", "chr16", "chr17", "chr22", "chrX", "q", "ABL1"];
  const reference = await referenceOf(dir, Object.fromEntries(contigs.map((name) => [name, "N"])));
  const names = [...Deno.readDirSync(folder)].map(({ name }) => name).filter((name) => name.endsWith(".vcf"));
  assert.ok(names.length >= 27);

  for (const name of names) {
    await t.step(name, async () => {
      const text = Deno.readTextFileSync(`${folder}/${name}`);
      const vcf = inputFile(dir.write(name, text.replace(/^##contig.*\n/gm, "")));
      const table = readTable(`${folder}/${name.replace(/vcf$/, "expected.tsv")}`);
      const samples = await vcfSamples(vcf);
      if (name in ROLES) assert.equal(samples.map(({ role }) => role).join(), ROLES[name]);
      let accounted = 0;
      for (const { column } of samples) {
        const rows = table.filter(({ sample }) => sample === (column ?? "."));
        const { calls, account } = await importAll(vcf, reference, column);
        assert.equal(account.records, text.match(/^[^#\n]/gm)?.length ?? 0);
        assert.equal(account.alleles, rows.length);
        accounted += rows.length;

        const expected = Map.groupBy(
          rows.filter(isCall),
          (row) => change(row.chrom, +row.pos, row.ref, row.alt),
        );
        const found = new Map(
          calls.map((
            call,
          ) => [change(call.allele.contig, call.allele.position, call.allele.ref, call.allele.alt), call]),
        );
        assert.deepEqual([...found.keys()].sort(), [...expected.keys()].sort(), column);
        assert.equal(calls.length, expected.size);
        for (const [key, call] of found) {
          assert.ok(expected.get(key)!.some((row) => fits(row, call)), `${column} ${key}`);
        }
      }
      assert.equal(accounted, table.length);
    });
  }
});

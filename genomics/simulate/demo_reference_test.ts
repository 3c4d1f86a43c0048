import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { gunzipSync } from "node:zlib";
import { dataTest, publicData } from "../../tests/support/public_data.ts";
import { tempDir } from "../../tests/support/temp_dir.ts";
import { alleleKey } from "./alleles.ts";
import { DEMO_GENES } from "./demo_genes.ts";
import { simulateDemoReference } from "./demo_reference.ts";
import { isBenign, isPathogenic } from "./known_variant.ts";

function rows(text: string): string[][] {
  return text.trimEnd().split("\n").map((line) => line.split("\t"));
}

function publicText(path: string): string {
  const bytes = Deno.readFileSync(publicData(`annotation/${path}`));
  return new TextDecoder().decode(path.endsWith(".gz") ? gunzipSync(bytes) : bytes);
}

Deno.test("the same seed gives the same bytes, and another seed another genome", async () => {
  const files = async (seed: number): Promise<Map<string, string>> => {
    using dir = tempDir();
    await simulateDemoReference({ out: dir.path, seed });
    return new Map(
      [...Deno.readDirSync(dir.path)].map(({ name }) => [name, Deno.readTextFileSync(`${dir.path}/${name}`)]),
    );
  };
  const [first, again, other] = [await files(1), await files(1), await files(2)];
  assert.equal(first.size, 15);
  for (const [name, text] of first) assert.ok(text === again.get(name), name);
  assert.ok(first.get("synthetic.genome.fa") !== other.get("synthetic.genome.fa"));
});

Deno.test("bcftools finds every VCF well formed, sorted, left-aligned and true to the genome", async () => {
  using dir = tempDir();
  const { sources, genome } = await simulateDemoReference({ out: dir.path, seed: 3 });
  execFileSync("samtools", ["faidx", sources.fasta.path]);
  const names = dir.write("names", genome.contigs.map(({ name }) => `${name.slice(3)} ${name}\n`).join(""));
  for (const { path } of [sources.clinvar, ...sources.gnomad, sources.dbsnp]) {
    const bcf = `${path}.bcf`;
    const read = spawnSync("bcftools", ["annotate", "--rename-chrs", names, "-Ob", "-o", bcf, path], {
      encoding: "utf8",
    });
    assert.deepEqual([read.status, read.stderr], [0, ""]);
    execFileSync("bcftools", ["index", bcf]);
    const norm = spawnSync("bcftools", ["norm", "-ce", "-f", sources.fasta.path, "-o", `${bcf}.vcf`, bcf], {
      encoding: "utf8",
    });
    assert.equal(norm.status, 0, norm.stderr);
    assert.match(norm.stderr, /total\/split.*\s[1-9]\d{2,}(\/0)+\n/);
  }
});

Deno.test("bcftools csq agrees with the kind of every known variant", async () => {
  using dir = tempDir();
  const { sources, variants } = await simulateDemoReference({ out: dir.path, seed: 4 });
  const annotated = `${dir.path}/csq.vcf`;
  execFileSync("bcftools", [
    "csq",
    "-l",
    "-f",
    sources.fasta.path,
    "-g",
    sources.genes.path,
    "-o",
    annotated,
    sources.dbsnp.path,
  ], { stdio: "pipe" });
  const found = rows(execFileSync("bcftools", ["query", "-f", "%BCSQ\n", annotated], { encoding: "utf8" }));
  variants.forEach(({ allele, gene, kind }, index) => {
    const term = kind === "nonsense" ? "stop_gained" : kind;
    // Where genes overlap, bcftools names only one of their introns.
    const expected = kind === "noncoding" ? "intron|utr" : `${term}[^|]*\\|${gene}\\|`;
    assert.match(found[index][0], new RegExp(expected), alleleKey(allele));
  });
});

Deno.test("predictor rows match the genome, and REVEL agrees with the known classes", async () => {
  using dir = tempDir();
  const { sources, genome, variants } = await simulateDemoReference({ out: dir.path, seed: 5 });
  const [header, ...body] = rows(Deno.readTextFileSync(sources.dbnsfp[0].path));
  const revel = new Map<string, number>();
  for (const row of body) {
    const allele = { contig: `chr${row[0]}`, position: Number(row[1]), ref: row[2], alt: row[3] };
    assert.equal(row.length, header.length);
    assert.equal(genome.bases(allele.contig, allele.position, allele.position), allele.ref);
    revel.set(alleleKey(allele), Number(row[header.indexOf("REVEL_score")]));
  }
  for (const variant of variants.filter(({ kind }) => kind === "missense")) {
    const score = revel.get(alleleKey(variant.allele))!;
    assert.ok(isPathogenic(variant) ? score >= 0.773 : isBenign(variant) ? score <= 0.29 : score < 0.8);
  }
});

dataTest("no symbol or id is a real one, and every column name is", async () => {
  using dir = tempDir();
  const { sources } = await simulateDemoReference({ out: dir.path, seed: 1 });
  const symbols = new Set(
    rows(publicText("releases/genes/MANE.GRCh38.v0.95.summary.txt.gz")).map((row) => row[3]),
  );
  assert.deepEqual(DEMO_GENES.filter(({ symbol }) => symbols.has(symbol)), []);
  assert.doesNotMatch(publicText("phenotype/hp.v2024-08-13.json.gz"), /HP_99\d{5}/);
  assert.ok(
    !rows(publicText("phenotype/SimpleTabulation-ICD-11-MMS-en.2024-01.txt.gz")).some((row) =>
      row[2]?.startsWith("Z")
    ),
  );

  const unknownColumns = (path: string, real: string): string[] => {
    const known = rows(publicText(real))[0];
    return rows(Deno.readTextFileSync(path))[0].filter((name) => !known.includes(name.replace("#", "")));
  };
  assert.deepEqual(unknownColumns(sources.dbnsfp[0].path, "releases/dbnsfp/dbNSFP4.5a.column-names.tsv"), []);
  assert.deepEqual(
    unknownColumns(sources.constraint.path, "releases/genes/gnomad.v4.1.constraint_metrics.slice.tsv.gz"),
    [],
  );
});

import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { existsSync, readdirSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { gzipSync, strToU8, zipSync } from "fflate";
import { SOURCE_KINDS, type SourceKind } from "../../../contract/reference.ts";
import { dataTest, publicData } from "../../../tests/support/public_data.ts";
import { runCli } from "../../../tests/support/run_cli.ts";
import { tempDir } from "../../../tests/support/temp_dir.ts";
import { openReference } from "../open_reference.ts";
import { evidenceOn, TEST_FASTA, TEST_GENES, vcfText } from "../test_sources.ts";
import { grch38Files } from "./catalogue.ts";
import { installReference } from "./install_reference.ts";
import { type MirroredFile, testMirror } from "./test_mirror.ts";

/** Slices of the real releases, on a genome small enough to index at once. */
function mirroredFiles(): Record<string, MirroredFile> {
  const slice = (path: string) => Deno.readFileSync(publicData(`annotation/${path}`));
  // The slices lie elsewhere, and a source with no record on the genome is not installed.
  const withRecord = (path: string, record: string) =>
    gzipSync(strToU8(`${gunzipSync(slice(path))}${record.replaceAll(" ", "\t")}\n`));
  const contents: Partial<Record<SourceKind, Uint8Array>> = {
    fasta: gzipSync(strToU8(TEST_FASTA)),
    genes: strToU8(TEST_GENES),
    dbsnp: strToU8(vcfText("NC_000001.11 1 rs5 G A . .")),
    icd11: zipSync({ "Simple.txt": strToU8("Code\tTitle\n1A00\tCholera\n") }),
    hpoGenes: strToU8("gene_symbol\thpo_id\tdisease_id\nGENE1\tHP:0000006\tOMIM:1\n"),
    mane: slice("releases/genes/MANE.GRCh38.v0.95.summary.txt.gz"),
    clinvar: withRecord("releases/clinvar/clinvar_20201107.brca1.vcf.gz", "1 1 7 G A . . CLNSIG=Benign"),
    gnomad: withRecord(
      "releases/gnomad/gnomad.genomes.v4.0.chr1-pcsk9-slice.vcf.gz",
      "chr1 1 . G A . PASS AC=1;AN=10000",
    ),
    hpo: slice("phenotype/hp.v2016-04-01.obo.gz"),
    hpoAnnotations: slice("phenotype/phenotype.v2023-04-05.slice.hpoa.gz"),
    constraint: slice("releases/genes/gnomad.v4.1.constraint_metrics.slice.tsv.gz"),
    dosage: slice("releases/genes/ClinGen_gene_curation_list_GRCh38.tsv.gz"),
    validity: slice("releases/genes/Clingen-Gene-Disease-Summary-2025-01-09.csv.gz"),
    cytobands: slice("releases/genes/cytoBand.hg38.txt.gz"),
  };
  const md5 = createHash("md5").update(contents.clinvar!).digest("hex");
  return {
    ...Object.fromEntries(
      grch38Files(["gnomad", "dbsnp"]).map(({ name, kind }) => [name, { bytes: contents[kind]! }]),
    ),
    "clinvar.vcf.gz.md5": { bytes: strToU8(`${md5}  /some/where/clinvar.vcf.gz\n`) },
  };
}

dataTest(
  "the command installs from a mirror through a broken transfer, the aligner's index included",
  async () => {
    using dir = tempDir();
    const files = mirroredFiles();
    files["clinvar.vcf.gz"].breaks = [100_000];
    await using mirror = await testMirror(files);
    const { code, stderr } = await runCli(
      ["reference", "install", "grch38", "--with-gnomad", "--with-dbsnp", "--mirror", mirror.url],
      { READOUT_DATA: dir.path },
    );
    assert.equal(code, 0, stderr);
    assert.ok(mirror.transfers.includes("clinvar.vcf.gz@100000"));

    const reference = await openReference(`${dir.path}/references/grch38`);
    assert.deepEqual(SOURCE_KINDS.filter((kind) => !reference.manifest.sources[kind]), ["dbnsfp", "cosmic"]);
    const { dbsnp, clinvar, gnomad } = await evidenceOn(reference, "chr1 1 G A");
    assert.deepEqual([dbsnp, clinvar?.value, gnomad?.maxAf], ["rs5", 1, 0.0001]);
    assert.ok(existsSync(`${reference.dir}/bwa/genome.bwt`));
    assert.deepEqual(readdirSync(`${dir.path}/references/grch38/.downloads`), [".lock"]);
  },
);

dataTest("a wrong checksum installs nothing, and the next run fetches only what is missing", async () => {
  using dir = tempDir();
  const files = mirroredFiles();
  const { bytes } = files["clinvar.vcf.gz"];
  await using mirror = await testMirror(files);
  const install = () => installReference({ out: dir.path, mirror: mirror.url });
  bytes[500] ^= 1;
  await assert.rejects(install(), /clinvar.vcf.gz does not match its MD5 checksum/);
  await assert.rejects(openReference(dir.path), /is not a reference/);

  bytes[500] ^= 1;
  const { manifest } = await install();
  assert.deepEqual([manifest.sources.gnomad, manifest.sources.dbsnp], [undefined, undefined]);
  assert.equal(mirror.transfers.filter((transfer) => transfer.includes("analysis_set")).length, 1);
});

dataTest("a full disk or a missing file stops the installation before any download", async () => {
  using dir = tempDir();
  const files = mirroredFiles();
  await using mirror = await testMirror(files);
  const install = () => installReference({ out: dir.path, mirror: mirror.url });
  files["hp.obo"].claimedBytes = 1e15;
  await assert.rejects(install(), /Installing needs about .* GB, but .* free/);
  delete files["hp.obo"];
  await assert.rejects(install(), /hp.obo answered 404/);
  assert.ok(mirror.transfers.every((transfer) => transfer.includes(".md5")));
});

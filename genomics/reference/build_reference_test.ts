import assert from "node:assert/strict";
import { cpSync, existsSync, readdirSync, statSync } from "node:fs";
import { dataTest, publicData } from "../../tests/support/public_data.ts";
import { runCli } from "../../tests/support/run_cli.ts";
import { openAnnotator } from "../annotate/annotator.ts";
import { inputFile } from "../formats/input_file.ts";
import { GeneModel } from "../genes/gene_model.ts";
import { ensureAlignerIndex } from "./aligner_index.ts";
import { openReference } from "./open_reference.ts";
import { evidenceOn, TEST_FASTA, TEST_GENES, testSources, vcfText } from "./test_sources.ts";

const BENIGN = vcfText("##fileDate=2025-01-01", "1 2 7 C T . CLNSIG=Benign");
const PATHOGENIC = vcfText("##fileDate=2025-02-01", "1 2 7 C T . CLNSIG=Pathogenic");

Deno.test("an update carries the other sources and the aligner's index over, and leaves the old version", async () => {
  using s = testSources();
  const first = await s.build({ clinvar: s.file("jan.vcf", BENIGN), genes: s.file("g.gff3", TEST_GENES) });
  const index = await ensureAlignerIndex(first);
  const second = await s.build({ fasta: undefined, clinvar: s.file("feb.vcf", PATHOGENIC) });

  assert.notEqual(second.manifest.version, first.manifest.version);
  assert.deepEqual(await openReference(s.out), second);
  assert.deepEqual(second.manifest.sources.genes, first.manifest.sources.genes);
  assert.equal(second.manifest.sources.clinvar?.release, "2025-02-01");
  assert.equal(statSync(second.fastaPath).ino, statSync(first.fastaPath).ino);
  assert.equal(statSync(`${await ensureAlignerIndex(second)}.bwt`).ino, statSync(`${index}.bwt`).ino);
  assert.equal((await evidenceOn(second, "chr1 2 C T")).clinvar?.value, 5);
  assert.equal((await evidenceOn(await openReference(first.dir), "chr1 2 C T")).clinvar?.value, 1);
});

Deno.test("the same files give the same version, and mend it", async () => {
  using s = testSources();
  const options = { clinvar: s.file("c.vcf", BENIGN), genes: s.file("g.gff3", TEST_GENES) };
  const first = await s.build(options);
  Deno.writeTextFileSync(`${first.dir}/clinvar.sites`, "damaged");
  await assert.rejects(evidenceOn(first, "chr1 2 C T"), /clinvar.sites is damaged/);
  assert.deepEqual(await s.build(options), first);
  assert.equal((await evidenceOn(first, "chr1 2 C T")).clinvar?.value, 1);
});

Deno.test("a malformed file is refused with its name and line, and the previous version stays in use", async () => {
  using s = testSources();
  const first = await s.build({ clinvar: s.file("jan.vcf", BENIGN) });
  const clinvar = s.file("feb.vcf", `${PATHOGENIC}1\tten\t8\tC\tT\t.\t.\tCLNSIG=Benign\n`);
  await assert.rejects(s.build({ clinvar }), /feb.vcf, line 5: POS "ten"/);
  await assert.rejects(s.build({ clinvar: s.file("empty.vcf", vcfText()) }), /empty.vcf holds no record/);
  assert.deepEqual(await openReference(s.out), first);
  assert.deepEqual(readdirSync(s.out).sort(), [".lock", "current", "versions"]);
});

Deno.test("a source with no record on the genome is not installed, and replaces none", async () => {
  using s = testSources();
  const elsewhere = s.file("other.vcf", vcfText("9 2 7 C T . CLNSIG=Benign"));
  const said: string[] = [];
  const without = await s.build({ clinvar: elsewhere, onProgress: (message) => said.push(message) });
  assert.equal(without.manifest.sources.clinvar, undefined);
  assert.match(said.join("\n"), /no record of other.vcf lies on this genome, so ClinVar is not installed/);
  const working = await s.build({ clinvar: s.file("c.vcf", BENIGN) });
  await assert.rejects(s.build({ clinvar: elsewhere }), /ClinVar cannot be replaced/);
  assert.deepEqual(await openReference(s.out), working);
});

Deno.test("a reference works after being copied elsewhere", async () => {
  using s = testSources();
  await s.build({ clinvar: s.file("c.vcf", BENIGN), genes: s.file("g.gff3", TEST_GENES) });
  cpSync(s.out, `${s.path}/copy`, { recursive: true });
  Deno.removeSync(s.out, { recursive: true });
  using annotator = await openAnnotator(await openReference(`${s.path}/copy`));
  const [annotation] = await annotator.annotate([{ contig: "chr1", position: 2, ref: "C", alt: "T" }]);
  assert.equal(annotation.clinvar?.significance, "Benign");
  assert.equal(annotation.transcripts[0].gene, "GENE1");
});

Deno.test("MANE can be added to a gene model that was given earlier", async () => {
  using s = testSources();
  await s.build({ genes: s.file("g.gff3", TEST_GENES) });
  const mane = s.file("mane.txt", "#RefSeq_nuc\tEnsembl_nuc\tMANE_status\nNR_1.1\tENST01.1\tMANE Select\n");
  const { geneModelPath } = await s.build({ fasta: undefined, mane });
  assert.equal(GeneModel.open(geneModelPath!).transcriptsOf("GENE1")[0].tag, "mane_select");
});

Deno.test("another genome needs its variants again, and gets an aligner's index of its own", async () => {
  using s = testSources();
  const clinvar = s.file("c.vcf", BENIGN);
  await ensureAlignerIndex(await s.build({ clinvar, genes: s.file("g.gff3", TEST_GENES) }));
  const fasta = s.file("more.fa", `${TEST_FASTA}>chr2\nACGT\n`);
  await assert.rejects(s.build({ fasta }), /Give --clinvar again/);
  const { dir, manifest } = await s.build({ fasta, clinvar });
  assert.equal(manifest.sources.genes?.records, 1);
  assert.equal(existsSync(`${dir}/bwa`), false);
  await assert.rejects(s.build({ assembly: "hg19" }), /is GRCh38. Build GRCh37 into a folder of its own/);
});

Deno.test("only what needs a genome asks for one", async () => {
  using s = testSources();
  await assert.rejects(
    s.build({ fasta: undefined, clinvar: s.file("c.vcf", BENIGN) }),
    /--clinvar needs the genome.* Give --fasta too/,
  );
  await assert.rejects(openReference(s.out), /is not a reference/);
  const reference = await s.build({ fasta: undefined, cytobands: s.file("b.txt", "chr1\t0\t9\tp1\tgneg\n") });
  assert.deepEqual(Object.keys(reference.manifest.sources), ["cytobands"]);
  await assert.rejects(openAnnotator(reference), /needs a genome/);
  await assert.rejects(ensureAlignerIndex(reference), /needs a genome/);
});

Deno.test("records off the genome and stray mismatches are counted; those over N are kept", async () => {
  using s = testSources();
  const records = [
    "1 1 rs1 G A",
    "1 2 rs2 C A",
    "1 3 rs3 G A",
    "1 420 rs4 C A",
    "1 999 rs5 C A",
    "2 1 rs6 C A",
  ];
  const reference = await s.build({
    dbsnp: s.file("d.vcf", vcfText(...records.map((text) => `${text} . .`))),
  });
  assert.equal(reference.manifest.sources.dbsnp?.records, 3);
  assert.deepEqual(reference.manifest.sources.dbsnp?.setAside, [
    { reason: "REF differs from the genome", count: 1 },
    { reason: "outside the genome's contigs", count: 2 },
  ]);
});

Deno.test("a source of another build is refused, naming that build", async () => {
  using s = testSources();
  const record = "1 2 7 C T . CLNSIG=Benign";
  const refuses = (text: string, message: RegExp) =>
    assert.rejects(s.build({ clinvar: s.file("c.vcf", text) }), message);
  await refuses(vcfText("##reference=GRCh37", record), /seems to be on GRCh37, by its header/);
  await refuses(vcfText("##contig=<ID=1,length=249250621>", record), /on GRCh37, by its contig lengths/);
  await refuses(
    vcfText(record, "1 3 8 G A . CLNSIG=Benign", "1 4 9 G A . CLNSIG=Benign"),
    /likely GRCh37: 2 of 3/,
  );
  await assert.rejects(
    s.build({ genes: s.file("g.gff3", `#!genome-build GRCh37.p13\n${TEST_GENES}`) }),
    /on GRCh37/,
  );
  await assert.rejects(
    s.build({ cytobands: s.file("b.txt", "chr1\t0\t249250621\tq44\tgneg\n") }),
    /on GRCh37/,
  );
});

dataTest("dbSNP's own GRCh37 file goes into a GRCh37 reference only", async () => {
  using s = testSources();
  const dbsnp = inputFile(publicData("annotation/releases/dbsnp/dbsnp156.GRCh37.head.vcf.gz"));
  const fasta = s.file("n.fa", `>1\n${"N".repeat(11_000)}\n`);
  await assert.rejects(s.build({ fasta, dbsnp }), /seems to be on GRCh37/);
  const reference = await s.build({ fasta, dbsnp, assembly: "GRCh37" });
  assert.equal(reference.manifest.sources.dbsnp?.release, "156");
  assert.equal((await evidenceOn(reference, "1 10001 T C")).dbsnp, "rs1570391677");
});

Deno.test("the aligner's index is made once when many ask at a time, over a killed attempt's remains", async () => {
  using s = testSources();
  const reference = await s.build();
  Deno.mkdirSync(`${reference.dir}/.building-killed`);
  const messages: string[] = [];
  const prefixes = await Promise.all(
    [1, 2, 3].map(() => ensureAlignerIndex(reference, (m) => messages.push(m))),
  );
  assert.equal(messages.filter((message) => message.startsWith("Making")).length, 1);
  assert.ok(prefixes.every((prefix) => existsSync(`${prefix}.sa`)));
  assert.equal(existsSync(`${reference.dir}/.building-killed`), false);
});

Deno.test("the command lists what is installed, and tells refusal from wrong usage", async () => {
  using s = testSources();
  const build = (...args: string[]) => runCli(["reference", "build", "--out", s.out, ...args]);
  const built = await build("--fasta", s.fasta.path, "--clinvar", s.file("c.vcf", BENIGN).path);
  assert.match(built.stdout, /ClinVar +1 from c.vcf \(2025-01-01\)\n +gnomAD +not installed/);
  assert.deepEqual(await build("--dbsnp", "no.vcf"), {
    code: 1,
    stdout: "",
    stderr: "no.vcf does not exist.\n",
  });
  assert.equal((await build()).code, 2);
});

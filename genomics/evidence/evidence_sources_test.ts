import assert from "node:assert/strict";
import { Annotation } from "../../contract/annotation.ts";
import { dataTest, publicData } from "../../tests/support/public_data.ts";
import { openAnnotator } from "../annotate/annotator.ts";
import { inputFile } from "../formats/input_file.ts";
import { evidenceOn, testSources, vcfText } from "../reference/test_sources.ts";
import { openEvidence } from "./evidence_sources.ts";

Deno.test("alleles are found however their source sorts, joins, shifts and names them", async () => {
  using s = testSources();
  const reference = await s.build({
    dbsnp: s.file(
      "d.vcf",
      vcfText("NC_012920.1 1 rs9 G A . .", "NC_000001.11 9 rs30 AA A,AAA . .", "1 5 rs200 AA A . ."),
    ),
    cosmic: s.file(
      "c.vcf",
      vcfText("##source=COSMICv99", "1 2 COSV1 CT CG . GENE=A", "1 2 COSV1 CT CG . GENE=B"),
    ),
    clinvar: s.file("v.vcf", vcfText("1 1 1 G A . ALLELEID=1;RS=77|78", "MT 1 2 G A . ALLELEID=2;RS=10")),
  });
  assert.deepEqual(await evidenceOn(reference, "chr1 4 CA C"), { dbsnp: "rs30" });
  assert.deepEqual(await evidenceOn(reference, "1 4 C CA"), { dbsnp: "rs30" });
  assert.deepEqual(await evidenceOn(reference, "chr1 4 C CAA"), {});
  assert.deepEqual(await evidenceOn(reference, "chr1 3 T G"), { cosmic: "COSV1" });
  assert.equal((await evidenceOn(reference, "chrM 1 G A")).dbsnp, "rs9");
  assert.equal((await evidenceOn(reference, "chr1 1 G A")).dbsnp, "rs77");
  assert.equal(reference.manifest.sources.cosmic?.release, "v99");
});

Deno.test("of two ClinVar records on one allele the better reviewed leads, and the other is listed", async () => {
  using s = testSources();
  const reference = await s.build({
    clinvar: s.file(
      "v.vcf",
      vcfText(
        "1 4 11 CA C . CLNSIG=Pathogenic;CLNREVSTAT=criteria_provided,_single_submitter",
        "1 9 12 AA A . CLNSIG=Benign;CLNREVSTAT=reviewed_by_expert_panel",
        "1 13 13 A G . CLNSIG=Benign",
        "1 13 14 A G . CLNSIG=Likely_pathogenic",
        "1 14 15 C G . ALLELEID=5;ONC=Likely_oncogenic",
      ),
    ),
  });
  using evidence = await openEvidence(reference);
  const [deletion, tie, somatic] = evidence.clinvar!.within("chr1", 4, 14).map((entry) => entry.record);
  assert.deepEqual([deletion.variationId, deletion.stars], [12, 3]);
  assert.deepEqual(deletion.others, [{ variationId: 11, significance: "Pathogenic", value: 5, stars: 1 }]);
  assert.equal(tie.value, 4);
  assert.deepEqual([somatic.value, somatic.oncogenicity], [0, "Likely oncogenic"]);
  assert.equal(evidence.gnomad, undefined);
});

dataTest("ClinVar's 2026 format gives class, stars, ids and conditions", async () => {
  using s = testSources();
  const reference = await s.build({
    fasta: s.file("n.fa", `>chr1\n${"N".repeat(1_100_000)}\n`),
    clinvar: inputFile(publicData("annotation/releases/clinvar/clinvar_20260404.101-records.vcf.gz")),
  });
  assert.deepEqual(await evidenceOn(reference, "chr1 1049050 TGCAGCTCAGGTGGGCGGGGAGGGGACGGGGCCGGG T"), {
    clinvar: {
      variationId: 1087402,
      alleleId: 1065985,
      value: 2,
      significance: "Likely benign",
      conflicting: false,
      stars: 2,
      reviewStatus: "criteria provided, multiple submitters, no conflicts",
      conflicts: [],
      conditions: ["Congenital myasthenic syndrome 8"],
    },
    dbsnp: "rs1156907002",
  });
});

dataTest("every BRCA1 allele of ClinVar, as bcftools normalises it, finds its record", async () => {
  using s = testSources();
  const data = (path: string) => inputFile(publicData(`annotation/${path}`));
  const clinvar = data("releases/clinvar/clinvar_20201107.brca1.vcf.gz");
  const reference = await s.build({
    fasta: data("brca1/GRCh38.chr17.brca1.fa.gz"),
    genes: data("brca1/brca1.refseq.gff3.gz"),
    gnomad: data("releases/gnomad/gnomad.genomes.r3.0.brca1-slice.vcf.gz"),
    cytobands: data("releases/genes/cytoBand.hg38.txt.gz"),
    dosage: data("releases/genes/ClinGen_gene_curation_list_GRCh38.tsv.gz"),
    clinvar,
  });
  const script =
    `gzip -dc "$0" | sed 's/^17/chr17/; 1a ##contig=<ID=chr17>' | bcftools norm -f "$1" | grep -v '^#'`;
  const { stdout } = await new Deno.Command("sh", { args: ["-c", script, clinvar.path, reference.fastaPath] })
    .output();
  const rows = new TextDecoder().decode(stdout).trim().split("\n").map((line) => line.split("\t")).filter((
    row,
  ) => row[4] !== ".");
  assert.equal(rows.length, 11_030);

  using annotator = await openAnnotator(reference);
  const found = await annotator.annotate(
    rows.map(([contig, at, , ref, alt]) => ({ contig, position: Number(at), ref, alt })),
  );
  for (const [index, { clinvar }] of found.entries()) {
    assert.ok(
      [clinvar!, ...clinvar!.others ?? []].some(({ variationId }) => variationId === Number(rows[index][2])),
    );
  }
  assert.equal(found.filter(({ clinvar }) => clinvar!.conflicting).length, 372);

  const [founder] = await annotator.annotate([{ contig: "chr17", position: 43124027, ref: "ACT", alt: "A" }]);
  Annotation.parse(founder);
  assert.deepEqual(
    [founder.transcripts[0].hgvsc, founder.clinvar?.value, founder.clinvar?.stars, founder.cytoband],
    ["c.68_69del", 5, 3, "17q21.31"],
  );
  assert.equal(founder.geneFacts?.[0].haploinsufficiency, 3);
  // The gnomAD slice does not reach this exon, which must not read as absence.
  assert.equal(annotator.evidence.gnomad!.coverageNear("chr17", 43124027), undefined);
  assert.equal(
    annotator.evidence.gnomad!.find({ contig: "17", position: 43104083, ref: "AAAG", alt: "A" }).gnomad
      ?.population,
    "sas",
  );
});

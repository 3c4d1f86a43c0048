import assert from "node:assert/strict";
import { dataTest, publicData } from "../../tests/support/public_data.ts";
import { tempDir } from "../../tests/support/temp_dir.ts";
import { inputFile } from "../formats/input_file.ts";
import { Genome } from "../genome/genome.ts";
import { compileGeneModel } from "./compile_gene_model.ts";
import { GeneModel } from "./gene_model.ts";
import { cdsLength } from "./transcript.ts";

/** A model is a path, or lines whose first eight columns are separated by spaces. */
async function compile(
  model: string | string[],
  mane?: string,
): Promise<{ genes: GeneModel; warnings: string[] }> {
  using dir = tempDir();
  // Compiling reads no bases, so an index is genome enough.
  dir.write(
    "genome.fa.fai",
    ["chr21", "chrX", "chrY", "chrM"].map((name) => `${name}\t30000000\t0\t60\t61\n`).join(""),
  );
  using genome = Genome.open(dir.write("genome.fa", ""));
  const tabbed = (line: string): string =>
    line.replace(/^(\S+ ){1,8}/, (columns) => columns.replaceAll(" ", "\t"));
  const path = typeof model === "string"
    ? model
    : dir.write("genes.gff3", model.map(tabbed).join("\n") + "\n");
  const { warnings } = await compileGeneModel({
    genes: inputFile(path),
    mane: mane === undefined ? undefined : inputFile(dir.write("mane.txt", mane)),
    genome,
    out: `${dir.path}/model`,
  });
  return { genes: GeneModel.open(`${dir.path}/model`), warnings };
}

const GENE = "X . gene 100 900 . + . ID=gene:G1;Name=ABC";

function transcript(id: string, cdsEnd: number, attributes = ""): string[] {
  return [
    `X . mRNA 100 900 . + . ID=transcript:${id};Parent=gene:G1;transcript_id=${id};version=2;${attributes}`,
    `X . exon 100 900 . + . Parent=transcript:${id}`,
    `X . CDS 101 ${cdsEnd} . + 0 ID=CDS:ENSP1;Parent=transcript:${id};protein_id=ENSP1;version=3`,
  ];
}

dataTest("reads the same transcripts from Ensembl's GFF3 and GTF", async () => {
  const [gff3, gtf] = await Promise.all(["gff3", "gtf"].map(async (format) => {
    const { genes, warnings } = await compile(publicData(`annotation/chr21/chr21.ensembl.${format}.gz`));
    assert.deepEqual(warnings, []);
    return genes.overlapping("21", 1, 30_000_000);
  }));
  assert.equal(gff3.length, 27);
  for (const expected of gff3) {
    const actual = gtf.find(({ id }) => id === expected.id);
    assert.deepEqual({ ...actual, protein: actual?.protein?.split(".")[0] }, expected);
  }
});

dataTest("reads NCBI's GFF3, with its accessions for contigs and its mature miRNAs", async () => {
  const { genes } = await compile(publicData("annotation/chr21/chr21.refseq-ncbi.gff3.gz"));
  const jam2 = genes.transcriptsOf("JAM2").find(({ id }) => id === "NM_021219.3")!;
  assert.deepEqual([jam2.contig, jam2.source, jam2.biotype, jam2.protein], [
    "chr21",
    "refseq",
    "protein_coding",
    "NP_067042.1",
  ]);
  assert.equal(cdsLength(jam2), 3 * 299);
  assert.deepEqual(genes.transcriptsOf("MIR155").map(({ matureMirnas }) => matureMirnas?.length), [2]);
});

Deno.test("prefers MANE Select, MANE Plus Clinical, canonical, then the longest CDS", async () => {
  const { genes } = await compile([
    GENE,
    ...transcript("ENST5", 400),
    ...transcript("ENST4", 700),
    ...transcript("ENST3", 301, "tag=basic,Ensembl_canonical"),
    ...transcript("ENST2", 202, "tag=MANE Plus Clinical"),
    ...transcript("ENST1", 106, "tag=Ensembl_canonical,MANE_Select"),
  ]);
  const order = ["ENST1.2", "ENST2.2", "ENST3.2", "ENST4.2", "ENST5.2"];
  assert.deepEqual(genes.transcriptsOf("ABC").map(({ id }) => id), order);
  assert.deepEqual(genes.overlapping("chrX", 900, 950).map(({ id }) => id), order);
  assert.deepEqual(genes.overlapping("chrX", 901, 950), []);
  assert.deepEqual(genes.geneSymbols(), ["ABC"]);
  assert.equal(genes.transcriptsOf("ABC")[0].protein, "ENSP1.3");
});

Deno.test("takes tags from a MANE summary, and pairs an NM_ accession only with the listed version", async () => {
  const mane =
    "#RefSeq_nuc\tEnsembl_nuc\tMANE_status\nNM_1.1\tENST1.2\tMANE Select\nNM_2.1\tENST2.9\tMANE Plus Clinical\n";
  const model = [GENE, ...transcript("ENST3", 700), ...transcript("ENST2", 400), ...transcript("ENST1", 106)];
  const { genes, warnings } = await compile(model, mane);
  assert.deepEqual(genes.transcriptsOf("ABC").map(({ tag, refseq }) => [tag, refseq]), [
    ["mane_select", "NM_1.1"],
    ["mane_plus_clinical", undefined],
    [undefined, undefined],
  ]);
  assert.match(warnings[0], /another version of 1/);
  await assert.rejects(compile(model, mane + "NM_3.1\tENST3.2\n"), /mane.txt, line 4/);
  await assert.rejects(compile(model, "gene\tsymbol\n"), /mane.txt, line 1: the header has no RefSeq_nuc/);
});

Deno.test("reads a GENCODE GTF: stop codon, tags, selenocysteine, and one ID on X and Y", async () => {
  const about =
    'gene_id "G.1"; transcript_id "ENST1.4"; gene_name "SHOX"; transcript_type "protein_coding"; ' +
    'tag "basic"; tag "MANE_Select"; tag "cds_start_NF";';
  const lines = [
    "exon 100 200 . - .",
    "CDS 121 180 . - 0",
    "stop_codon 118 120 . - 0",
    "Selenocysteine 148 150 . - .",
  ];
  const { genes } = await compile(
    ["chrX", "chrY"].flatMap((contig) => lines.map((line) => `${contig} . ${line} ${about}`)),
  );
  const [x, y] = genes.transcriptsOf("SHOX");
  assert.deepEqual([x.id, x.cdsStart, x.cdsEnd, x.tag, x.startIncomplete, x.selenocysteines], [
    "ENST1.4",
    118,
    180,
    "mane_select",
    true,
    [148],
  ]);
  assert.deepEqual({ ...y, contig: "chrX" }, x);
});

Deno.test("reads NCBI's genes that have a CDS but no transcript, and its selenocysteines", async () => {
  const { genes } = await compile([
    "NC_012920.1 . gene 3307 4262 . + . ID=gene-ND1;Name=ND1;gene=ND1;gene_biotype=protein_coding",
    "NC_012920.1 . CDS 3307 4262 . + 0 ID=cds-1;Parent=gene-ND1;protein_id=YP_003024026.1;transl_except=(pos:3310..3312%2Caa:Sec)",
  ]);
  const [{ id, contig, exons, selenocysteines }] = genes.transcriptsOf("ND1");
  assert.deepEqual([id, contig, exons, selenocysteines], ["ND1", "chrM", [{ start: 3307, end: 4262 }], [
    3310,
  ]]);
});

Deno.test("says which transcripts it leaves out or cannot vouch for", async () => {
  const sound = [GENE, ...transcript("ENST1", 400)];
  const { genes, warnings } = await compile([
    ...sound,
    ...sound.map((line) => line.replace("X", "7")),
    ...transcript("ENST2", 400),
    "X . CDS 402 500 . + 0 Parent=transcript:ENST2",
    ...transcript(
      "ENST3",
      400,
      "Note=The RefSeq transcript has 1 frameshift compared to this genomic sequence",
    ),
  ]);
  assert.deepEqual(Object.fromEntries(genes.transcriptsOf("ABC").map(({ id, caution }) => [id, caution])), {
    "ENST1.2": undefined,
    "ENST2.2": "slipping",
    "ENST3.2": "gapped",
  });
  assert.equal(warnings.length, 3);
  assert.match(
    warnings.join("\n"),
    /skips or repeats bases.*ENST2[^]*insertion or deletion.*ENST3[^]*no such contig.*ENST1.2 on 7/,
  );
});

Deno.test("refuses a malformed model with its name and line", async () => {
  const faults: [string, RegExp][] = [
    ["X . exon 950", /9 tab-separated columns but found 4/],
    ["X . exon 9x0 990 . + . Parent=transcript:ENST1", /not a range/],
    ["X . exon 990 950 . + . Parent=transcript:ENST1", /not a range/],
    ["X . exon 950 990 . plus . Parent=transcript:ENST1", /strand is "plus"/],
    ["X . exon 950 990 . - . Parent=transcript:ENST1", /both strands/],
    ["X . CDS 500 600 . + 3 Parent=transcript:ENST1", /phase is "3"/],
    ["X . exon 950 990 . + . Name=lonely", /has no Parent/],
    ["X . exon 950 990 . + . Parent=transcript:ENST9", /ENST9 is not declared/],
    ["X . exon 800 850 . + . Parent=transcript:ENST1", /overlaps another/],
    ["X . CDS 950 990 . + 0 Parent=transcript:ENST1", /outside the exons/],
    ["X . mRNA 100 900 . + . ID=transcript:ENST2;Parent=gene:G1", /ENST2 has no exons/],
  ];
  for (const [line, cause] of faults) {
    const message = new RegExp(`^genes.gff3, line 5: .*${cause.source}`);
    await assert.rejects(compile([GENE, ...transcript("ENST1", 400), line]), { name: "InputError", message });
  }
  const cutShort = [GENE, ...transcript("ENST1", 400)].map((line) =>
    line.replace("exon 100 900", "exon 100 500")
  );
  await assert.rejects(compile(cutShort), /line 2: ENST1.2 spans 100-900 but its exons span 100-500/);
  await assert.rejects(compile([GENE]), /holds no transcripts/);
  await assert.rejects(
    compile([GENE, ...transcript("T", 400)].map((line) => line.replace("X", "7"))),
    /no transcript on this genome/,
  );
});

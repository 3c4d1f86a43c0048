import assert from "node:assert/strict";
import { Effects } from "../../contract/effects.ts";
import { findEffects } from "./find_effects.ts";
import { type LocusOptions, testLocus, TWO_EXONS } from "./test_locus.ts";

/** Each edit must give its `terms c. p.` on both strands. */
async function check(
  drawing: string,
  cases: Record<string, string>,
  options: LocusOptions = {},
): Promise<void> {
  for (const strand of [1, -1] as const) {
    using locus = await testLocus(drawing, { ...options, strand });
    const actual = Object.keys(cases).map((edit) => {
      const [{ consequences, hgvsc, hgvsp }] = Effects.parse(locus.effects(edit)).transcripts;
      return [edit, [consequences.join("&").replaceAll("_variant", ""), hgvsc, hgvsp].join(" ").trim()];
    });
    assert.deepEqual(Object.fromEntries(actual), cases);
  }
}

Deno.test("names substitutions and inversions", () =>
  check(TWO_EXONS, {
    "CA ATG G{C>A}T": "missense c.5C>A p.Ala2Asp",
    "CA ATG GC{T>C}": "synonymous c.6T>C p.Ala2=",
    "AAA TG{G>A}": "stop_gained c.15G>A p.Trp5Ter",
    "CA ATG {GCT>AGC} AAA": "missense c.4_6inv p.Ala2Ser",
    "CA ATG GC{TA>CC}": "missense c.6_7delinsCC p.Lys3Gln",
    "TGG CT{GC>AT}": "synonymous c.18_19delinsAT p.Leu6_Leu7=",
  }));

Deno.test("shifts insertions and deletions 3' in the transcript and in the protein", () =>
  check(TWO_EXONS, {
    "GCT {A>}AA": "frameshift c.12del p.Lys4AsnfsTer?",
    "GCT {>A}AAA": "frameshift c.12dup p.Trp5MetfsTer14",
    "GCT {AAA>}": "inframe_deletion c.10_12del p.Lys4del",
    "GCT {>AAG}AAA": "inframe_insertion c.8_9insGAA p.Lys4dup",
    "TGG {>CTG}CTG": "inframe_insertion c.19_21dup p.Leu7dup",
    "CA ATG GCT {>CCC}": "inframe_insertion c.6_7insCCC p.Ala2_Lys3insPro",
    "CA ATG G{CTAAA>GG}": "protein_altering c.5_9delinsGG p.Ala2_Lys3delinsGly",
  }));

Deno.test("tells an indel at an exon's edge from one in the splice site", () =>
  check(TWO_EXONS, {
    "GAC AG{>C} gt": "frameshift&splice_region c.26_26+1insC p.Tyr10LeufsTer9",
    "cag{>T} C TAC": "frameshift&splice_region c.27-1_27insT p.Tyr10LeufsTer9",
    "AG g{>c}taag": "splice_donor c.26+1_26+2insC",
    "AG gt{>c}aag": "splice_region&intron c.26+2_26+3insC",
    "GAC A{G gt>}": "splice_donor&coding_sequence c.26_26+2del",
    "ctc{ag C>} TAC": "splice_acceptor&coding_sequence c.27-2_27del",
    "gtaa{g>c}": "splice_donor_5th_base&intron c.26+5G>C",
    "gtaag{t>c}": "splice_donor_region&intron c.26+6T>C",
    "acatcg{c>a}": "intron c.26+17C>A",
    "acatcgc{a>c}": "intron c.26+18A>C",
    "acatcgca{t>c}": "splice_polypyrimidine_tract&intron c.27-17T>C",
  }));

Deno.test("loses the start codon only when no start is left in its place", () =>
  check(TWO_EXONS, {
    "CA {A>G}TG GCT": "start_lost c.1A>G p.Met1?",
    "CA A{T>}G GCT": "frameshift&start_lost c.2del p.Met1?",
    "CTC{A AT>}G GCT": "start_lost&5_prime_UTR c.-1_2del",
    "TCA {A>}TG": "start_retained c.1del p.Met1=",
    "TCA {>C}ATG": "5_prime_UTR c.-1_1insC",
    "CA AT{G>} GCT": "frameshift&start_retained c.4del p.Ala2LeufsTer?",
  }));

Deno.test("follows a lost stop codon to the next one", () =>
  check(TWO_EXONS, {
    "CGT {T>C}AA": "stop_lost c.37T>C p.Ter13GlnextTer3",
    "CGT T{A>G}A": "stop_retained c.38A>G p.Ter13=",
    "GAA {CGT TAA>TGA CCC}": "stop_gained c.34_39delinsTGACCC p.Arg12_Ter13delinsTer",
    "GAA {CGT>} TAA": "inframe_deletion c.34_36del p.Arg12del",
    "CGT {TAA>}": "stop_lost&inframe_deletion c.37_39del p.Ter13delextTer2",
    "CGT TA{>G}A": "stop_retained c.38_39insG p.Ter13=",
    "CGT T{AA GC>}": "stop_lost&3_prime_UTR c.38_*2del",
    "CGT TA{A GCC>} A": "stop_retained&3_prime_UTR c.*1_*4del",
    "CGT TAA{>C}": "3_prime_UTR c.39_*1insC",
  }));

Deno.test("loses the start or stop codon to a deletion that runs past the transcript's end", () =>
  check(TWO_EXONS, {
    "ctg{ca GGCTCA ATG GC>}T": "start_lost&5_prime_UTR",
    "ctg{ca GGCTC>}A ATG": "5_prime_UTR",
    "TAC G{AA CGT TAA GCC ATT TGA CCT AAG TAG C at>}": "stop_lost&3_prime_UTR",
    "TAA G{CC ATT TGA CCT AAG TAG C at>}": "3_prime_UTR",
  }));

Deno.test("reads mitochondrial genes with their own code", () =>
  check("ctagc [ATT TGA ATA CGA GCC AGA] gtcct", {
    "ATT TG{A>G}": "synonymous c.6A>G p.Trp2=",
    "TGA AT{A>C}": "missense c.9A>C p.Met3Ile",
    "ATA {C>A}GA": "stop_gained c.10C>A p.Arg4Ter",
    "GCC A{G>A}A": "stop_lost c.17G>A p.Ter6LysextTer?",
    "c A{T>C}T": "start_lost c.2T>C p.Met1?",
    "c AT{T>A}": "start_retained c.3T>A p.Met1=",
  }, { contig: "chrM" }));

Deno.test("reads a start codon other than ATG as methionine", () =>
  check("cagt GGA [CTG GCT TAA] CC agtc", {
    "GGA CT{G>A}": "start_lost c.3G>A p.Met1?",
    "GGA {C>A}TG": "start_retained c.1C>A p.Met1=",
  }));

Deno.test("reads TGA within a CDS as selenocysteine", () =>
  check("cagt GG [ATG GCT TGA CAC AAG TAA] CC agtc", {
    "GCT TG{A>G}": "missense c.9A>G p.Sec3Trp",
    "GCT T{G>A}A": "stop_gained c.8G>A p.Sec3Ter",
    "ATG GC{T TGA C>C TGA T}": "missense c.6_10delinsCTGAT p.His4Tyr",
  }));

Deno.test("makes no claim about an incomplete first or last codon", () =>
  check("cagt [GC AAA TGG CT] gtca", {
    "t {G>T}C AAA": "coding_sequence&NMD_transcript c.2G>T",
    "GC {A>G}AA": "missense&NMD_transcript c.4A>G p.Lys2Glu",
    "TGG {C>A}T": "incomplete_terminal_codon&coding_sequence&NMD_transcript c.10C>A",
  }, { phase: 2, attributes: "biotype=nonsense_mediated_decay" }));

Deno.test("names changes in, beside and over a non-coding transcript", () =>
  check("ttgacc GATTACAGG gtaagtcctgacatcgcatgttttctctccctcag CTTGCAA aacgtc", {
    "GA{T>C}TACA": "non_coding_transcript_exon n.3T>C",
    "GG g{t>c}": "splice_donor&non_coding_transcript n.9+2T>C",
    "TTGC{A>}A a": "non_coding_transcript_exon n.16del",
    "tg{a>t}cc": "upstream_gene",
    "aac{g>t}tc": "downstream_gene",
    "ac{c GATTACAGG gtaagtcctgacatcgcatgttttctctccctcag CTTGCAA a>}": "transcript_ablation",
  }));

Deno.test("gives the distance to a transcript and each gene's worst consequence", async () => {
  using locus = await testLocus(TWO_EXONS, { strand: -1 });
  const { transcripts, genes } = locus.effects("ttga{c>t}ctgca");
  assert.equal(transcripts[0].distance, 6);
  assert.deepEqual(genes, [{ gene: "GENE", consequence: "upstream_gene_variant" }]);
});

Deno.test("finds nothing for a symbolic allele or an unknown contig", async () => {
  using locus = await testLocus(TWO_EXONS);
  for (const change of [{ alt: "<DEL>" }, { contig: "chr9" }]) {
    const allele = { ...locus.allele("CA ATG G{C>A}T"), ...change };
    assert.deepEqual(findEffects(allele, locus.genome, locus.genes).transcripts, []);
  }
});

import type { VariantRow } from "../../contract/api/variants.ts";
import { consequenceWords } from "../../contract/consequences.ts";
import { contigKey } from "../../contract/contigs.ts";
import { coordinates } from "./variant_words.ts";

/** These name the variant alone, never the sample or the patient. */
type Variant = Omit<VariantRow, "sampleId" | "sampleName">;

/** Where to look a variant up. An entry without an address has nothing to look up. */
export function lookUps(row: Variant, assembly: string): [label: string, url: string | null][] {
  const { gene, dbsnp, cosmic, position } = row;
  const older = assembly === "GRCh37";
  const build = older ? "hg19" : "hg38";
  const contig = contigKey(row.contig).replace("MT", "M");
  const bare = encodeURIComponent(coordinates({ ...row, contig }));
  const site = `chr${bare}`;
  const franklinSite = older ? site : `${site}-hg38`;
  const names = [row.hgvsc, row.hgvsp, dbsnp].filter(Boolean).map((name) => `"${name}"`).join(" OR ");
  const search = gene && encodeURIComponent(names ? `${gene} (${names})` : gene);
  const symbol = gene && encodeURIComponent(gene);
  const missense = /^([A-Z])\/([A-Z*])$/.exec(row.aminoAcids ?? "");
  const accession = row.refseq ?? row.transcript;
  return [
    ["ClinVar", row.clinvarLink],
    [
      "gnomAD",
      `https://gnomad.broadinstitute.org/variant/${bare}?dataset=${older ? "gnomad_r2_1" : "gnomad_r4"}`,
    ],
    ["dbSNP", dbsnp && `https://www.ncbi.nlm.nih.gov/snp/${encodeURIComponent(dbsnp)}`],
    ["GeneBe", `https://genebe.net/variant/${build}/${site}`],
    ["Varsome germline", `https://varsome.com/variant/${build}/${site}?annotation-mode=germline`],
    ["Varsome somatic", `https://varsome.com/variant/${build}/${site}?annotation-mode=somatic`],
    ["Franklin germline", `https://franklin.genoox.com/clinical-db/variant/snp/${franklinSite}`],
    ["Franklin somatic", `https://franklin.genoox.com/clinical-db/variant/snpTumor/${franklinSite}`],
    ["COSMIC", cosmic && `https://cancer.sanger.ac.uk/cosmic/search?q=${encodeURIComponent(cosmic)}`],
    [
      "OncoKB",
      symbol &&
      `https://www.oncokb.org/gene/${symbol}${
        missense ? `/${missense[1]}${row.proteinPosition}${missense[2]}` : ""
      }`,
    ],
    [
      "PharmGKB",
      (dbsnp ?? gene) && `https://www.pharmgkb.org/search?query=${encodeURIComponent(dbsnp ?? gene!)}`,
    ],
    ["PubMed", search && `https://pubmed.ncbi.nlm.nih.gov/?term=${search}`],
    ["Google Scholar", search && `https://scholar.google.com/scholar?q=${search}`],
    ["Google Search", search && `https://www.google.com/search?q=${search}`],
    ["GeneCards", symbol && `https://www.genecards.org/cgi-bin/carddisp.pl?gene=${symbol}`],
    [
      "Transcript",
      accession &&
      `${
        accession.startsWith("ENST") ? "https://www.ensembl.org/id" : "https://www.ncbi.nlm.nih.gov/nuccore"
      }/${encodeURIComponent(accession)}`,
    ],
    [
      "UCSC Genome Browser",
      `https://genome.ucsc.edu/cgi-bin/hgTracks?db=${build}&position=${
        encodeURIComponent(`chr${contig}:${position}`)
      }`,
    ],
  ];
}

export interface Shortcut {
  label: string;
  text: string | null;
  copied: string;
}

export function copyShortcuts(row: Variant, assembly: string): Shortcut[] {
  const shortcut = (
    label: string,
    text: string | null,
    copied = `${label} copied to clipboard.`,
  ): Shortcut => ({ label, text, copied });
  const labelled = (parts: Record<string, string | null>): string | null =>
    Object.entries(parts).filter(([, value]) => value).map(([name, value]) => `${name} ${value}`).join(
      ", ",
    ) || null;
  const coordinatesCopied = "Coordinates copied to clipboard.";
  return [
    shortcut("Gene symbol", row.gene, "Gene symbol copied to clipboard!"),
    shortcut("chrom-pos-ref-alt", coordinates(row), coordinatesCopied),
    shortcut(
      "chrom:pos-pos",
      `${row.contig}:${row.position}-${row.position + row.ref.length - 1}`,
      coordinatesCopied,
    ),
    shortcut("HGVSc", row.hgvscFull),
    shortcut("HGVSp", row.hgvsp && `${row.transcript}:${row.hgvsp}`),
    shortcut("dbSNP", row.dbsnp),
    shortcut(
      "Protein impact",
      labelled({ protein: row.proteinPosition, codons: row.codons, "amino acids": row.aminoAcids }),
    ),
    shortcut("cDNA/CDS", labelled({ cDNA: row.cdnaPosition, CDS: row.cdsPosition })),
    shortcut("COSMIC id", row.cosmic),
    shortcut("AI prompt", aiPrompt(row, assembly), "Prompt copied to clipboard!"),
  ];
}

export function aiPrompt(row: Variant, assembly: string): string {
  const facts = [
    row.gene,
    row.hgvscFull,
    row.hgvsp,
    row.consequence && consequenceWords(row.consequence),
    row.dbsnp,
  ];
  return `Summarise the published evidence on the human variant ${coordinates(row)} (${
    [assembly, ...facts].filter(Boolean).join(", ")
  }): ` +
    "gene and disease, population frequency, functional studies, reported cases, and the ACMG/AMP criteria that may apply. " +
    "Cite your sources, and say what is unknown.";
}

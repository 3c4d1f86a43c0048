import type { Draft } from "./collect_drafts.ts";
import type { Description } from "./describe_feature.ts";
import type { Span, Transcript } from "./transcript.ts";

/** Why a draft's lines do not add up to a transcript. */
export interface Fault {
  line: number;
  cause: string;
}

const ID_PREFIX = /^(transcript:|gene:|rna-|gene-|id-)/;
const BIOTYPE_OF_TYPE: Record<string, string> = {
  mRNA: "protein_coding",
  lnc_RNA: "lncRNA",
  transcript: "misc_RNA",
  exon: "misc_RNA",
  primary_transcript: "miRNA",
};

/** `ancestors` are the descriptions above the draft's own, nearest first. */
export function buildTranscript(
  draft: Draft,
  own: Description,
  ancestors: Description[],
  contig: string,
): Transcript | Fault {
  const id = own.accession ?? draft.key.replace(ID_PREFIX, "");
  const cds = parts(draft.cds);
  const listed = draft.exons.length > 0 ? parts(draft.exons) : undefined;
  if (!listed && cds.length === 0) return { line: own.line, cause: `${id} has no exons` };
  const exons = listed ?? exonsAround(cds, own.span);
  const fault = findFault(id, own, draft, exons, cds);
  if (fault) return fault;

  const top = ancestors.at(-1) ?? own;
  const topName = top === own && !own.type.endsWith("gene") ? undefined : top.name;
  const kind = own.biotype ?? (cds.length > 0 ? "protein_coding" : own.type);
  const missingBases = (3 - (draft.cdsHead?.phase ?? 0)) % 3;
  return {
    id,
    gene: top.gene ?? topName ?? own.gene ?? top.geneId ?? own.parent?.replace(ID_PREFIX, "") ?? id,
    contig,
    strand: draft.strand === "-" ? -1 : 1,
    start: exons[0].start,
    end: exons.at(-1)!.end,
    biotype: BIOTYPE_OF_TYPE[kind] ?? kind,
    source: /^[NX][MR]_\d/.test(id) ? "refseq" : /^ENS[A-Z]*T\d/.test(id) ? "ensembl" : "other",
    exons: exons.map(({ start, end }) => ({ start, end })),
    cdsStart: cds[0]?.start,
    cdsEnd: cds.length > 0 ? Math.max(...cds.map((part) => part.end)) : undefined,
    missingBases,
    startIncomplete: own.startIncomplete || missingBases > 0 || draft.cdsHead?.partial === true,
    protein: draft.protein,
    tag: own.tag,
    selenocysteines: draft.selenocysteines,
  };
}

/** The bases that a draft's CDS lines cover, counting twice those that a slipping ribosome reads twice. */
export function listedCdsLength(draft: Draft): number {
  const cds = parts(draft.cds);
  // GENCODE's GFF3 lists the stop codon both within the CDS and apart from it.
  const distinct = cds.filter((part) => !cds.some((other) => other !== part && contains(other, part)));
  return distinct.reduce((sum, part) => sum + part.end - part.start + 1, 0);
}

type Part = Span & { line: number };

/** Sorted, and each only once. */
function parts(flat: number[]): Part[] {
  const all: Part[] = [];
  for (let i = 0; i < flat.length; i += 3) all.push({ start: flat[i], end: flat[i + 1], line: flat[i + 2] });
  all.sort((a, b) => a.start - b.start || a.end - b.end);
  return all.filter((part, i) => i === 0 || part.start !== all[i - 1].start || part.end !== all[i - 1].end);
}

/** For genes given as CDS lines alone, as NCBI gives the mitochondrial ones. */
function exonsAround(cds: Part[], span: Span | undefined): Part[] {
  const exons: Part[] = [];
  for (const part of cds) {
    const last = exons.at(-1);
    if (last && part.start <= last.end + 1) last.end = Math.max(last.end, part.end);
    else exons.push({ ...part });
  }
  exons[0].start = Math.min(exons[0].start, span?.start ?? Infinity);
  exons.at(-1)!.end = Math.max(exons.at(-1)!.end, span?.end ?? 0);
  return exons;
}

function findFault(
  id: string,
  own: Description,
  draft: Draft,
  exons: Part[],
  cds: Part[],
): Fault | undefined {
  if (own.strand !== draft.strand) {
    return { line: own.line, cause: `${id} and its parts are on different strands` };
  }
  const overlapping = exons.find((exon, i) => i > 0 && exon.start <= exons[i - 1].end);
  if (overlapping) return { line: overlapping.line, cause: `this exon overlaps another of ${id}` };
  const stray = cds.find((part) => !exons.some((exon) => contains(exon, part)));
  if (stray) return { line: stray.line, cause: `this CDS lies outside the exons of ${id}` };

  const [start, end] = [exons[0].start, exons.at(-1)!.end];
  if (own.span && !own.type.endsWith("gene") && (own.span.start !== start || own.span.end !== end)) {
    const cause = `${id} spans ${own.span.start}-${own.span.end} but its exons span ${start}-${end}`;
    return { line: own.line, cause };
  }
  return undefined;
}

function contains(outer: Span, inner: Span): boolean {
  return outer.start <= inner.start && inner.end <= outer.end;
}

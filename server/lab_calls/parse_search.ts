import { CONTIG_STRIDE } from "../call_sets/locus.ts";
import { Refused } from "../errors.ts";
import { parsePlace, type Place } from "../variants/parse_place.ts";
import { proteinChange } from "./protein_change.ts";

/** A search text, understood. `readAs` tells the user how, since a misreading would look like "never seen". */
export type ParsedSearch =
  & { readAs: string }
  & ({ place: Place } | { terms: string[] } | { change: string; holders: string[] });

/** HGVS writes an indel at the right end of a repeat, and calls are stored at its left end. */
const SHIFT = 100;

const ACCESSION = /^(?:[NX][MRP]_|ENS[TP])\d+/i;
const SITE = String.raw`[-*]?\d+(?:[-+]\d+)?`;
const TRANSCRIPT_CHANGE = new RegExp(
  `^(${SITE}(?:_${SITE})?)(?:([ACGT]>[ACGT])|(?:(del)[ACGT\\d]*?)?(ins)([ACGT]+)|(del|dup|inv)[ACGT\\d]*)$`,
  "i",
);

export function parseSearch(typed: string): ParsedSearch {
  const text = typed.replace(/\s*[>→]\s*/g, ">").trim();
  const hgvs = /^(?:(.*?)[\s:]+)??\(?([cnpgm])\.\s*(\S+)(?:\s+\(?p\.\S+)?$/i.exec(text);
  if (hgvs) {
    const [, holder = "", kind, change] = hgvs;
    return /[gm]/i.test(kind)
      ? genomic(holder || (/m/i.test(kind) ? "MT" : ""), change, typed)
      : onTranscript(holder, kind.toLowerCase(), change, typed);
  }

  // A symbol such as NKX2-5 has the shape of a place, and C1S that of a protein change.
  const [, holder, change] = /^([a-z][^\s:,;]*)[\s:]+(\D{1,3}\d\d[^\s,;]*)$/i.exec(text) ?? [];
  if (change && proteinChange(change)) return onTranscript(holder, "p", change, typed);
  if (text.includes(":") || /^(chr(\d|[XY]\b|MT?\b|Un)|\d|NC_\d|[XY]\W|MT?\W\d+\W)/i.test(text)) {
    const place = parsePlace(text);
    if (!place) {
      throw unread(typed, "a position such as chr17:43045712, or a range such as 17:43044000-43050000");
    }
    return { place, readAs: placeWords(place) };
  }
  const words = text.split(/[\s,;]+/).filter(Boolean);
  if (words.some((word) => ACCESSION.test(word))) {
    throw unread(typed, "a whole HGVS name such as NM_007294.4:c.68_69del");
  }
  const protein = words.length === 1 ? proteinChange(text) : undefined;
  if (words.length === 0 || !protein && !words.every((word) => /^[a-z][\w.@-]*$/i.test(word))) {
    throw unread(typed, "a gene, an rs id, an HGVS name or a position");
  }
  const names = words.map((word) => word.toUpperCase());
  return {
    terms: protein ? [...names, protein.toUpperCase()] : names,
    readAs: [
      ...names.map((name) => /^(RS|COS[MV])\d+$/.test(name) ? name.replace("RS", "rs") : `gene ${name}`),
      ...protein ? [`${protein} in any gene`] : [],
    ].join(" or "),
  };
}

function onTranscript(holder: string, kind: string, typedChange: string, typed: string): ParsedSearch {
  const change = kind === "p"
    ? proteinChange(typedChange.replace(/^([^(]*)\)$/, "$1"))
    : transcriptChange(kind, typedChange);
  if (!change) throw unread(typed, "an HGVS name such as BRCA1 c.68_69del or BRAF p.Val600Glu");
  const holders = holder.toUpperCase().split(/[\s():,]+/).filter(Boolean)
    .map((name) => ACCESSION.test(name) ? name.replace(/\.\d+$/, "") : name);
  const places = holders.map((name) =>
    ACCESSION.test(name) ? `on any version of ${name}` : `on any transcript of ${name}`
  );
  return { change, holders, readAs: `${change} ${places.join(" or ") || "in any gene"}` };
}

/** Without the deleted or doubled bases that older names spell out. */
function transcriptChange(kind: string, text: string): string | undefined {
  const match = TRANSCRIPT_CHANGE.exec(text);
  if (!match) return undefined;
  const [, site, substitution = "", del = "", ins = "", bases = "", edit = ""] = match;
  return `${kind}.${site}${(del + ins + edit).toLowerCase()}${(substitution + bases).toUpperCase()}`;
}

function genomic(contig: string, change: string, typed: string): ParsedSearch {
  const [, first, last = first, edit] = /^(\d+)(?:_(\d+))?((?:del|dup|ins|inv).*)?$/i.exec(change) ?? [];
  const range = first && `${Math.max(1, Number(first) - (edit ? SHIFT : 0))}-${last}`;
  const place = parsePlace(`${contig}:${range ?? change}`);
  if (!place) throw unread(typed, "a genomic name such as chr17:g.43045712A>G");
  return { place, readAs: placeWords(place) + (edit ? ", since indels are stored left-aligned" : "") };
}

function placeWords({ contig, start, end, ref, alt }: Place): string {
  const site = `${contig ? `${contig}:` : "position "}${start}`;
  if (contig && start === 1 && end === CONTIG_STRIDE - 1) return `any variant on ${contig}`;
  if (ref) return `${site} ${ref}>${alt}`;
  return `any variant at ${site}${end > start ? `-${end}` : ""}${contig ? "" : " of any contig"}`;
}

function unread(text: string, expected: string): Refused {
  return new Refused("invalid", `"${text}" is not ${expected}.`);
}

import type { Annotation } from "../../contract/annotation.ts";
import type { TranscriptEffect } from "../../contract/effects.ts";
import type { ParsedSearch } from "./parse_search.ts";
import { changeTerms } from "./search_terms.ts";

export type NameSearch = Exclude<ParsedSearch, { place: unknown }>;

/** The first transcript effect that the search names, which need not be the one that is usually shown. */
export function matchedEffect(search: NameSearch, annotation?: Annotation): TranscriptEffect | undefined {
  const [terms, holders] = "terms" in search
    ? [search.terms, search.terms]
    : [[search.change.toUpperCase()], search.holders];
  const isNamed = (effect: TranscriptEffect): boolean =>
    changeTerms(effect).some((term) => terms.includes(term));
  const inGene = ({ gene }: TranscriptEffect): boolean => holders.includes(gene.toUpperCase());
  const onTranscript = ({ transcript, refseq, protein }: TranscriptEffect): boolean =>
    [transcript, refseq, protein].some((accession) =>
      accession &&
      [accession, accession.replace(/\.\d+$/, "")].some((name) => holders.includes(name.toUpperCase()))
    );
  const matching = annotation?.transcripts.filter((effect) =>
    "terms" in search
      ? isNamed(effect) || inGene(effect)
      : isNamed(effect) && (holders.length === 0 || inGene(effect) || onTranscript(effect))
  );
  return matching?.find(onTranscript) ?? matching?.[0];
}

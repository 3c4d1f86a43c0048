import type { Allele, TranscriptEffect } from "../../contract/effects.ts";
import { type Change, isChange, StrandedChange, trimmedChange } from "../annotate/stranded_change.ts";
import { transcriptEffect } from "../annotate/transcript_effect.ts";
import type { Clinvar } from "../evidence/clinvar/clinvar.ts";
import type { Transcript } from "../genes/transcript.ts";
import { layoutOf } from "../genes/transcript_layout.ts";
import type { Genome } from "../genome/genome.ts";
import { isNearSpliceSite, isNull, residuesOf, type VariantKind, variantKind } from "./variant_kind.ts";

/** A variant of the protein or of a splice site that ClinVar rates, with a star or more, on one side. */
export interface KnownVariant {
  allele: Allele;
  /** 1, 2, 4 or 5. */
  value: number;
  pathogenic: boolean;
  kind: VariantKind;
  /** The first that it touches; 0 in an intron. */
  residue: number;
  hgvsc: string;
  hgvsp?: string;
  /** Which donor or acceptor it breaks. */
  spliceSite?: string;
  nearSpliceSite: boolean;
}

/** Sorted calls need only the few transcripts that overlap at one place. */
const CACHED_TRANSCRIPTS = 32;
const SPLICE_SITE_BASES = 2;

/** ClinVar's variants, as each transcript reads them. */
export class KnownVariants {
  readonly #cache = new Map<Transcript, KnownVariant[]>();

  constructor(private readonly clinvar: Clinvar, private readonly genome: Genome) {}

  /** All on the transcript but the allele's own record. */
  besides({ position, ref, alt }: Allele, transcript: Transcript): KnownVariant[] {
    let known = this.#cache.get(transcript);
    if (!known) {
      if (this.#cache.size >= CACHED_TRANSCRIPTS) this.#cache.delete(this.#cache.keys().next().value!);
      this.#cache.set(transcript, known = this.#read(transcript));
    }
    const own = known.findIndex(({ allele }) =>
      allele.position === position && allele.ref === ref && allele.alt === alt
    );
    return own < 0 ? known : known.toSpliced(own, 1);
  }

  #read(transcript: Transcript): KnownVariant[] {
    const { contig, strand, start, end } = transcript;
    const layout = layoutOf(transcript);
    const touchesExon = (allele: Allele): boolean => {
      const ends = [strand * allele.position, strand * (allele.position + allele.ref.length)];
      const exon = layout.exons[layout.exonFrom(Math.min(...ends) - SPLICE_SITE_BASES)];
      return exon !== undefined && exon.start - SPLICE_SITE_BASES <= Math.max(...ends);
    };
    return this.clinvar.ratedWithin(contig, start, end, touchesExon).flatMap(({ allele, value }) => {
      if (!isChange(allele)) return [];
      const effect = effectOn(transcript, trimmedChange(allele), this.genome);
      const kind = variantKind(effect);
      if (!isNull(kind) && kind !== "missense" && kind !== "inFrame") return [];
      return [{
        allele,
        value,
        pathogenic: value > 3,
        kind,
        residue: residuesOf(effect)?.[0] ?? 0,
        hgvsc: effect.hgvsc ?? `${allele.position} ${allele.ref}>${allele.alt}`,
        hgvsp: effect.hgvsp,
        spliceSite: spliceSiteOf(effect),
        nearSpliceSite: isNearSpliceSite(effect),
      }];
    });
  }
}

export function effectOn(transcript: Transcript, change: Change, genome: Genome): TranscriptEffect {
  return transcriptEffect(
    new StrandedChange(change, transcript.strand, transcript.contig, genome),
    transcript,
  );
}

/** Nothing for a change that reaches both ends of an intron, or several introns. */
export function spliceSiteOf({ consequences, intron }: TranscriptEffect): string | undefined {
  const sites = consequences.filter((term) =>
    term === "splice_donor_variant" || term === "splice_acceptor_variant"
  );
  return sites.length === 1 && intron && !intron.includes("-") ? `${sites[0]} ${intron}` : undefined;
}

export function count<T>(items: T[], test: (item: T) => boolean): number {
  let found = 0;
  for (const item of items) if (test(item)) found++;
  return found;
}

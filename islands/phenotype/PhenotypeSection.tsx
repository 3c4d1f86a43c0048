import type { VNode } from "preact";
import { Badge } from "../../components/Badge.tsx";
import { Facts } from "../../components/Facts.tsx";
import { Notice } from "../../components/Notice.tsx";
import { useFormat } from "../../components/viewer.ts";
import type { PhenotypeMatch } from "../../contract/api/phenotype.ts";
import type { VariantRow } from "../../contract/api/variants.ts";
import type { Term } from "../../contract/terms.ts";
import { useQuery } from "../shared/use_query.ts";
import { Section } from "../variant-detail/Section.tsx";
import { leftOutWords, rankedGene, termName, whoseTerms } from "./phenotype_words.ts";

export function PhenotypeSection({ row }: { row: VariantRow }): VNode {
  const query = useQuery("GET /phenotype_match", { sampleId: row.sampleId, variantId: row.variantId });
  const match = query.stale ? undefined : query.data;
  return (
    <Section title="Phenotype" aside={match?.rank && `By ${whoseTerms(match.phenotype)}`}>
      {query.error
        ? <Notice tone="danger">{query.error}</Notice>
        : match
        ? <Match row={row} match={match} />
        : <p class="faint">Comparing the terms…</p>}
    </Section>
  );
}

function Match(
  { row, match: { phenotype, rank, matches } }: { row: VariantRow; match: PhenotypeMatch },
): VNode {
  const { integer, percent } = useFormat();
  if (!rank) return <p class="faint">{phenotype.reason ?? "Not ranked: the call is not annotated."}</p>;
  const gene = rankedGene(row, rank);
  return (
    <>
      <Facts
        facts={{
          "Score": `${integer(Math.round(rank.score))} of 100`,
          "Evidence": percent(rank.evidence, 0),
          [gene ? `Fit of ${gene}` : "Fit"]: rank.fit !== null
            ? percent(rank.fit, 0)
            : `Unknown: ${gene ? "HPO has no terms for this gene" : "no gene is near"}. That is no mismatch.`,
        }}
      />
      {matches.length > 0 && (
        <ul class="term-matches" aria-label="Matched terms">
          {matches.map((match) => <TermMatch key={match.patientTerm.code} {...match} />)}
        </ul>
      )}
      {phenotype.unknownTerms.length > 0 && <p class="soft">{leftOutWords(phenotype)}</p>}
    </>
  );
}

function TermMatch({ patientTerm, geneTerm, commonAncestor }: PhenotypeMatch["matches"][number]): VNode {
  const same = geneTerm?.code === patientTerm.code;
  const named = (term: Term): VNode => <span data-tip={term.code}>{termName(term)}</span>;
  return (
    <li>
      {named(patientTerm)}
      <Badge tone={same ? "success" : geneTerm ? "info" : undefined}>
        {same ? "Same term" : geneTerm ? "Related" : "No match"}
      </Badge>
      {geneTerm && commonAncestor && !same && (
        <>
          <p class="soft small">Gene's term: {named(geneTerm)}</p>
          <p class="soft small">Common ancestor: {named(commonAncestor)}</p>
        </>
      )}
    </li>
  );
}

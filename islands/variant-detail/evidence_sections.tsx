import type { VNode } from "preact";
import { Badge } from "../../components/Badge.tsx";
import { Facts } from "../../components/Facts.tsx";
import { useFormat } from "../../components/viewer.ts";
import type { VariantDetail } from "../../contract/api/variants.ts";
import { DOSAGE_LABELS, INHERITANCE_LABELS, POPULATION_LABELS } from "../../contract/evidence_labels.ts";
import { ClinvarCell } from "../variant-grid/cells.tsx";
import { classTone } from "../variant-grid/variant_words.ts";
import { useReview } from "../workbench/review.ts";
import { Nothing, Section, source } from "./Section.tsx";

type Props = { detail: VariantDetail };

export function ClinvarSection({ detail }: Props): VNode {
  const { variant: row } = detail;
  const record = row.clinvarRecord;
  return (
    <Section title="ClinVar" aside={source(detail, "clinvar").release}>
      {record
        ? (
          <>
            <ClinvarCell row={row} long />
            <Facts
              facts={{
                "Review": record.reviewStatus,
                "Submissions": record.conflicts.map(({ significance, count }) => `${significance} (${count})`)
                  .join(", "),
                "Oncogenicity": record.oncogenicity,
                "Other records": record.others?.map(({ significance }) => significance).join(", "),
                "Conditions": record.conditions.join("; "),
                "Allele id": row.clinvarLink && (
                  <a href={row.clinvarLink} target="_blank" rel="noreferrer">{record.alleleId ?? "Open"}</a>
                ),
              }}
            />
          </>
        )
        : <Nothing detail={detail} kind="clinvar">ClinVar has no record of this allele.</Nothing>}
    </Section>
  );
}

export function PopulationSection({ detail }: Props): VNode {
  const { integer, frequency } = useFormat();
  const { gnomad, gnomadDoubt: doubt, gnomadUncovered, dbsnp, cosmic } = detail.annotation ?? {};
  return (
    <Section title="Population" aside={source(detail, "gnomad").release}>
      {!gnomad && !doubt && (
        <Nothing detail={detail} kind="gnomad">
          {gnomadUncovered
            ? "The installed gnomAD does not cover this site."
            : "Not in the installed gnomAD."}
        </Nothing>
      )}
      {doubt && (
        <p class="soft">
          gnomAD lists this allele without a frequency to rely on: {doubt.reason === "filtered"
            ? `it failed ${doubt.filters.join(", ")}`
            : "too few people were called here"}.
        </p>
      )}
      <Facts
        facts={{
          "Highest AF": gnomad &&
            `${frequency(gnomad.maxAf)} (${POPULATION_LABELS[gnomad.population] ?? gnomad.population})`,
          "Alleles": gnomad?.alleleCount !== undefined &&
            `${integer(gnomad.alleleCount)} of ${integer(gnomad.alleleNumber)}`,
          "Homozygotes": gnomad?.homozygotes !== undefined && integer(gnomad.homozygotes),
          "dbSNP": dbsnp && <span class="mono">{dbsnp}</span>,
          "COSMIC": cosmic && <span class="mono">{cosmic}</span>,
        }}
      />
    </Section>
  );
}

export function PredictorSection({ detail }: Props): VNode {
  const { open } = useReview();
  const { decimal } = useFormat();
  const { variant: row, annotation } = detail;
  const scored = annotation?.predictors?.length;
  return (
    <Section
      title="Predictors"
      aside={!!scored && (
        <button type="button" class="link" onClick={() => open({ kind: "predictors", row })}>
          All {scored}
        </button>
      )}
    >
      {scored
        ? (
          <Facts
            facts={{
              "Damaging": row.predictor && (
                <Badge tone={classTone(row.predictorCategory ?? 0)}>{row.predictor}</Badge>
              ),
              "REVEL": annotation.revel !== undefined && decimal(annotation.revel, 3),
            }}
          />
        )
        : <Nothing detail={detail} kind="dbnsfp">dbNSFP has no scores for this allele.</Nothing>}
    </Section>
  );
}

export function GeneSection({ detail }: Props): VNode | null {
  const { decimal } = useFormat();
  const { gene, cytoband } = detail.variant;
  if (!gene) return null;
  const facts = detail.annotation?.geneFacts?.find((one) => one.gene === gene);
  const or = (value: string | undefined, ...kinds: Parameters<typeof source>[1][]): VNode | string =>
    value || (
      <span class="faint">
        {kinds.some((kind) => source(detail, kind).installed) ? "no entry" : "not installed"}
      </span>
    );
  const constraint = Object.entries({ pLI: facts?.pLI, LOEUF: facts?.loeuf, "missense Z": facts?.missenseZ })
    .filter(([, value]) => value !== undefined).map(([name, value]) => `${name} ${decimal(value, 2)}`);
  return (
    <Section title={`Gene ${gene}`} aside={cytoband}>
      <Facts
        facts={{
          "Inheritance": or(
            facts?.inheritance.map((mode) => INHERITANCE_LABELS[mode]).join(", "),
            "hpoGenes",
            "validity",
          ),
          "OMIM morbid": or(facts?.omimMorbid ? "Yes" : undefined, "hpoGenes"),
          "Validity": or(facts?.validity, "validity"),
          "Constraint": or(constraint.join(" · "), "constraint"),
          "Dosage": or(DOSAGE_LABELS[facts?.haploinsufficiency ?? -1], "dosage"),
        }}
      />
    </Section>
  );
}

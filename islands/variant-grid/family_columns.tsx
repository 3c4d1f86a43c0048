import type { VNode } from "preact";
import { Badge } from "../../components/Badge.tsx";
import type { Column } from "../../components/DataTable.tsx";
import type { RelativeCall } from "../../contract/api/family_call.ts";
import type { VariantRow } from "../../contract/api/variants.ts";
import {
  describeMark,
  describeMember,
  FAMILY_RULE_LABELS,
  isDoubtful,
  type RelativeCallKind,
} from "../../contract/family_analysis.ts";
import { type Review, useReview } from "../workbench/review.ts";
import { Absent, TwoLines } from "./cells.tsx";

const SHORT_MARKS = { ...FAMILY_RULE_LABELS, compound: "Compound", somatic: "Somatic" };

const SHORT_CALLS: Record<RelativeCallKind, string> = {
  ref: "ref",
  het: "het",
  hom: "hom",
  hemi: "hemi",
  carried: "seen",
  unknown: "not covered",
  unlisted: "not known",
  absent: "no Y",
};

/** Among several samples, how many share a variant. For a proband, the patterns that it fits and each relative. */
export function familyColumns({ samples, families }: Review): Column<VariantRow>[] {
  const done = families.filter(({ state }) => state === "done");
  const marks: Column<VariantRow> = {
    key: "marks",
    header: "Fits",
    tip: "The patterns that the genotypes fit. With ?, a member's is too unsure to tell",
    cell: (row) => <Marks row={row} />,
  };
  if (samples.length > 1) {
    return [{
      key: "calledIn",
      header: "Called in",
      tip: "How many of these samples have the call. The others may be reference or not covered",
      numeric: true,
      cell: (row) => `${row.calledIn} of ${samples.length}`,
    }, ...done.length > 0 ? [marks] : []];
  }
  return done.flatMap(({ members }) => [
    ...members.slice(1).map(({ sampleId, sampleName, relation, affected }): Column<VariantRow> => ({
      key: `member${sampleId}`,
      header: relation,
      tip: sampleName + (affected === null ? "" : affected ? ", affected" : ", unaffected"),
      cell(row): VNode {
        const member = row.family?.relatives.find((one) => one.sampleId === sampleId);
        return member ? <Genotype member={member} /> : <Absent />;
      },
    })),
    marks,
  ]);
}

function Genotype({ member }: { member: RelativeCall }): VNode {
  return (
    <span class="member-genotype" data-call={member.call} data-tip={describeMember(member)}>
      {SHORT_CALLS[member.call]}
      {isDoubtful(member) && "?"}
    </span>
  );
}

function Marks({ row }: { row: VariantRow }): VNode {
  const { focus } = useReview();
  if (!row.family?.marks.length) return <Absent />;
  const { marks, partners: [partner, ...others] } = row.family;
  return (
    <TwoLines
      first={
        <span class="row tight">
          {marks.map((mark) => (
            <Badge key={mark.rule} tone={mark.certain ? "accent" : "neutral"} tip={describeMark(mark)}>
              {SHORT_MARKS[mark.rule]}
              {!mark.certain && "?"}
            </Badge>
          ))}
        </span>
      }
      second={partner && (
        <span class="row tight">
          <button
            type="button"
            class="link mono truncate hgvs"
            data-tip={`The other half of ${partner.certain ? "the" : "a possible"} pair`}
            onClick={() => focus({ sampleId: row.sampleId, variantId: partner.variantId })}
          >
            {partner.label}
            {!partner.certain && "?"}
          </button>
          {others.length > 0 && `+${others.length}`}
        </span>
      )}
    />
  );
}

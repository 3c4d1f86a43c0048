import { FileCheck, MessageSquareText, Pin, Star, TriangleAlert } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { Badge } from "../../components/Badge.tsx";
import { IconMark } from "../../components/IconMark.tsx";
import { useFormat } from "../../components/viewer.ts";
import type { VariantRow } from "../../contract/api/variants.ts";
import { classLabel, LIKELY_PATHOGENIC } from "../../contract/classes.ts";
import { consequenceWords } from "../../contract/consequences.ts";
import { ABSENT } from "../../contract/format.ts";
import { otherGenesHit } from "../../contract/other_genes.ts";
import type { SourceKind } from "../../contract/reference.ts";
import { tierLabel } from "../../contract/tiers.ts";
import { SELECTION_STATE } from "../../contract/variant_grid.ts";
import { type ClassSlot, type ReviewDialog, useReview } from "../workbench/review.ts";
import { TierBadge } from "./TierBadge.tsx";
import { cautions, classTone, IMPACT_TONES, SHORT_CLASSES, variantName } from "./variant_words.ts";

type CellProps = { row: VariantRow };

export function Absent({ tip }: { tip?: string }): VNode {
  return <span class="faint" data-tip={tip}>{ABSENT}</span>;
}

/** A source that is not installed is not a source without an entry. */
export function NoEntry({ row, kind }: CellProps & { kind: SourceKind }): VNode {
  if (useReview().lacks(row, kind)) return <span class="faint small">not installed</span>;
  return <Absent tip={row.unannotated ? "Not looked up: the call is not annotated" : "No entry"} />;
}

export function TwoLines({ first, second }: { first: ComponentChildren; second: ComponentChildren }): VNode {
  return (
    <div class="two-lines">
      <div>{first}</div>
      {second && <div class="faint">{second}</div>}
    </div>
  );
}

type Labelled = { label: string; children: ComponentChildren };

export function CellButton({ label, onClick, children }: Labelled & { onClick: () => void }): VNode {
  return (
    <button type="button" class="cell-button" data-tip={label} onClick={onClick}>
      <span class="visually-hidden">{label}</span>
      <span aria-hidden="true">{children}</span>
    </button>
  );
}

/** A value that opens a dialog with more about it. */
export function Opens({ dialog, ...button }: Labelled & { dialog: ReviewDialog }): VNode {
  const { open } = useReview();
  return <CellButton {...button} onClick={() => open(dialog)} />;
}

export function ClassBadge({ value, long }: { value: number | null; long?: boolean }): VNode {
  if (value === null) return <span class="faint">{classLabel(value)}</span>;
  return <Badge tone={classTone(value)}>{long ? classLabel(value) : SHORT_CLASSES[value]}</Badge>;
}

export function SelectionMark({ state }: { state: number }): VNode | null {
  if (state === SELECTION_STATE.preselected) return <IconMark text="Preselected" tone="accent" icon={Pin} />;
  if (state !== SELECTION_STATE.signedOut) return null;
  return <IconMark text="Signed out" tone="success" icon={FileCheck} />;
}

export function GeneCell({ row }: CellProps): VNode {
  const others = row.geneConsequences.filter(({ gene }) => gene && gene !== row.gene);
  const [hit] = otherGenesHit(row);
  return (
    <TwoLines
      first={
        <span class="row tight">
          {row.gene ? <strong>{row.gene}</strong> : <Absent />}
          {others.length > 0 && (
            <span
              class="faint small"
              data-tip={others.map(({ gene, consequence }) => `${gene}: ${consequenceWords(consequence)}`)
                .join("\n")}
            >
              +{hit ? `${hit.gene}${others.length > 1 ? " …" : ""}` : others.length}
            </span>
          )}
          <SelectionMark state={row.selectionState} />
          {row.comment && <IconMark text={row.comment} tone="neutral" icon={MessageSquareText} />}
        </span>
      }
      second={row.transcript && <span class="mono">{row.transcript}</span>}
    />
  );
}

/** A variant outside every transcript has no HGVS name, so its place names it. */
export function HgvsCell(
  { row }: { row: Pick<VariantRow, "hgvsc" | "hgvsp" | "contig" | "position" | "ref" | "alt"> },
): VNode {
  const { hgvsc, hgvsp, contig, position, ref, alt } = row;
  return hgvsc
    ? <TwoLines first={<Code text={hgvsc} />} second={hgvsp && <Code text={hgvsp} />} />
    : <TwoLines first={<Code text={`${contig}:${position}`} />} second={<Code text={`${ref}>${alt}`} />} />;
}

export function Code({ text }: { text: string | null }): VNode {
  if (!text) return <Absent />;
  return <span class="mono truncate hgvs" data-tip={text.length > 20 ? text : undefined}>{text}</span>;
}

export function ConsequenceCell({ row }: CellProps): VNode {
  const notes = cautions(row);
  const text = notes.map(({ text }) => text).join("\n");
  const serious = row.filterText || row.worseElsewhere || row.sharesCodon || row.refMismatch ||
    row.unannotated || row.transcriptCaution;
  return (
    <TwoLines
      first={row.consequence && (
        <span
          class="impact truncate"
          data-tone={IMPACT_TONES[row.impact!]}
          data-tip={`${row.impact} impact: ${row.consequences.map(consequenceWords).join(", ")}`}
        >
          {consequenceWords(row.consequence)}
        </span>
      )}
      second={notes.length > 0 && (
        <span class="row tight toned" data-tone={serious ? "warning" : "neutral"} data-tip={text}>
          <TriangleAlert size={11} />
          {notes[0].label}
          {notes.length > 1 && ` +${notes.length - 1}`}
        </span>
      )}
    />
  );
}

export function classCellLabel(
  slot: ClassSlot,
  of: string,
  value: number | null,
  user: string | null,
): string {
  return `Class ${slot} of ${of}: ${value === null ? "not set" : `${classLabel(value)}, by ${user}`}`;
}

export function ClassCell({ row, slot }: CellProps & { slot: ClassSlot }): VNode {
  const value = row[`class${slot}`];
  const label = classCellLabel(slot, variantName(row), value, row[`class${slot}User`]);
  return (
    <Opens dialog={{ kind: "class", row, tab: slot }} label={label}>
      <ClassBadge value={value} />
    </Opens>
  );
}

export function TierCell({ row }: CellProps): VNode {
  const label = `Tier of ${variantName(row)}: ${
    row.tier ? `${tierLabel(row.tier)}, by ${row.tierUser}` : "not set"
  }`;
  return (
    <Opens dialog={{ kind: "class", row, tab: "tier" }} label={label}>
      <TierBadge tier={row.tier} />
    </Opens>
  );
}

function Stars({ count }: { count: number }): VNode {
  return (
    <span class="stars" role="img" aria-label={`${count} of 4 stars`}>
      {Array.from({ length: count }, (_, index) => <Star key={index} size={9} />)}
    </span>
  );
}

export function ClinvarCell({ row, long }: CellProps & { long?: boolean }): VNode {
  const record = row.clinvarRecord;
  if (!record) return <NoEntry row={row} kind="clinvar" />;
  const contested = [...record.conflicts, ...record.others ?? []].some(({ value }) =>
    value >= LIKELY_PATHOGENIC
  );
  const short = SHORT_CLASSES[record.value] ?? (record.conflicting ? "Conflict" : "Other");
  const conflicts = record.conflicts.map(({ significance, count }) => `${significance} (${count})`).join(
    ", ",
  );
  return (
    <span
      class="row tight"
      data-tip={long
        ? undefined
        : [record.significance, conflicts, record.reviewStatus].filter(Boolean).join("\n")}
    >
      <Badge tone={record.value === 0 && contested ? "warning" : classTone(record.value)}>
        {long ? record.significance : short}
      </Badge>
      <Stars count={record.stars} />
    </span>
  );
}

export function FrequencyCell(
  { row, among }: CellProps & { among: "project" | "somatic" | "germline" },
): VNode {
  const { integer, percent } = useFormat();
  const [carriers, total] = [row[`${among}Carriers`], row[`${among}Total`]];
  if (total === 0) return <Absent tip="No sample that covers this site has passed QC yet." />;
  const label = `${carriers} of ${total} (${percent(row[`${among}Frequency`])}). Show the samples`;
  return (
    <Opens dialog={{ kind: "frequency", row, among }} label={label}>
      {integer(carriers)}
      <span class="faint">/{integer(total)}</span>
    </Opens>
  );
}

export function QualityCell({ row: { quality, filterCodes, filterText } }: CellProps): VNode {
  const { integer } = useFormat();
  const figure = quality === null ? <Absent /> : integer(quality);
  if (!filterCodes?.length) {
    return <span data-tip={filterCodes ? "PASS" : "The caller applied no filter"}>{figure}</span>;
  }
  return (
    <span data-tip={filterText}>
      <TwoLines
        first={figure}
        second={
          <span class="toned" data-tone="warning">{filterCodes[0]}{filterCodes.length > 1 && " …"}</span>
        }
      />
    </span>
  );
}

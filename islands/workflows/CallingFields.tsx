import type { VNode } from "preact";
import { Field, NumberInput, Select, TextInput } from "../../components/fields.tsx";
import { hasSetting, WORKFLOW_FILES, type WorkflowFile } from "../../contract/workflow_rules.ts";
import { CFTR_POLY_T, MIN_VAF_RANGE } from "../../contract/workflows.ts";
import { FileField } from "./FileField.tsx";
import type { DraftEdits, WorkflowDraft } from "./workflow_draft.ts";

const FILE_WORDS: Record<WorkflowFile, { label: string; hint: string }> = {
  targets: { label: "Targets", hint: "A BED file or Picard interval list, plain or gzipped" },
  primers: { label: "Primers", hint: "A BED or BEDPE file. They are clipped from the reads" },
  hotspots: { label: "Hotspots", hint: "A BED or VCF of places whose depth is reported one by one" },
};

const TRACTS = [
  { value: "cftr", label: "CFTR, if covered" },
  { value: "place", label: "At a given place" },
  { value: "none", label: "None" },
] as const;

/** Where and how deep variants are called. */
export function CallingFields(
  { draft, edit }: { draft: WorkflowDraft; edit: (edits: DraftEdits) => void },
): VNode {
  const knowsCftr = draft.reference?.assembly === CFTR_POLY_T.assembly;
  return (
    <>
      {WORKFLOW_FILES.filter((kind) => hasSetting(draft, kind)).map((kind) => (
        <FileField
          key={kind}
          {...FILE_WORDS[kind]}
          optional={kind !== "targets" || draft.assay === "genome"}
          file={draft[kind]}
          onChange={(file) => edit({ [kind]: file })}
        />
      ))}
      <Field label="Padding" note="bp" hint="Called on each side of a target">
        <NumberInput
          whole
          min={0}
          max={10_000}
          value={draft.padding}
          onChange={(padding) => edit({ padding })}
        />
      </Field>
      <Field label="Minimum depth" note="×" hint="Below it a base is under-covered">
        <NumberInput
          whole
          min={1}
          max={100_000}
          value={draft.minDepth}
          onChange={(minDepth) => edit({ minDepth })}
        />
      </Field>
      {hasSetting(draft, "minVaf") && (
        <Field label="Lowest VAF" note="%" hint="No call below it passes">
          <NumberInput
            min={MIN_VAF_RANGE.min * 100}
            max={MIN_VAF_RANGE.max * 100}
            value={draft.minVafPercent}
            onChange={(minVafPercent) => edit({ minVafPercent })}
          />
        </Field>
      )}
      {hasSetting(draft, "polyT") && (
        <Field label="PolyT" hint="A TG and poly-T tract to genotype">
          <Select
            value={draft.tract}
            onChange={(tract) => edit({ tract })}
            options={TRACTS.filter(({ value }) => value !== "cftr" || knowsCftr)}
          />
        </Field>
      )}
      {hasSetting(draft, "polyT") && draft.tract === "place" && (
        <Field label="Place of the tract" hint="From the first TG to the last T, counted from 1" wide>
          <TextInput
            value={draft.polyT}
            onChange={(polyT) =>
              edit({ polyT })}
            placeholder="contig:start-end"
            maxLength={120}
          />
        </Field>
      )}
    </>
  );
}

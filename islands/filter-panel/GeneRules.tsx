import { Eye, EyeOff, Trash2 } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "react";
import { Button } from "../../components/Button.tsx";
import { MultiSelect } from "../../components/MultiSelect.tsx";
import { typedSymbols } from "../../contract/filter.ts";
import { counted } from "../../contract/format.ts";
import { notify } from "../shared/notify.tsx";
import { useQuery } from "../shared/use_query.ts";
import { useReview } from "../workbench/review.ts";
import type { FilterState } from "../workbench/use_filter.ts";
import { fastgenLock } from "./fastgen_lock.ts";

const FOLDED_GENES = 8;
const TYPING_MS = 120;
/** No symbol has a space. */
const WHOLE_LIST = "whole list";

/** Genes, pseudopanels and HPO terms, which add up to one list of genes. */
export function GeneRules({ filter: { rules, edit } }: { filter: FilterState }): VNode {
  const { project, open } = useReview();
  const { workflowId } = project;
  const [geneText, setGeneText] = useState("");
  const [termText, setTermText] = useState("");
  const [unfolded, setUnfolded] = useState(false);
  const foundGenes = useQuery("GET /ac", geneText.length > 1 ? { acData: geneText, workflowId } : null, {
    delay: TYPING_MS,
  });
  const foundTerms = useQuery("GET /hpo", termText.length > 2 ? { search: termText, workflowId } : null, {
    delay: TYPING_MS,
  });
  const panels = useQuery("GET /pseudopanels", { withRetired: true });
  const hpoIds = rules.hpoTerms.filter(({ hpoGenes }) => !hpoGenes).map(({ hpoId }) => hpoId);
  const lookedUp = useQuery("GET /hpo", hpoIds.length > 0 ? { hpoIds, workflowId } : null);

  const chosenPanels = panels.data?.panels.filter(({ panelId }) => rules.panelIds.includes(panelId)) ?? [];
  const added = new Set([
    ...chosenPanels.flatMap(({ genes }) => genes),
    ...[...rules.hpoTerms, ...lookedUp.data?.hpo ?? []].flatMap(({ hpoGenes }) => hpoGenes ?? []),
  ]);
  const merged = [...new Set([...rules.genes, ...added])].sort();

  function setGenes(genes: string[]): void {
    // Without one of its genes, a pseudopanel or a term is no longer what its name says.
    const broken = [...added].some((gene) => !genes.includes(gene));
    edit(
      broken
        ? { genes, panelIds: [], hpoTerms: [] }
        : { genes: genes.filter((gene) => !added.has(gene) || rules.genes.includes(gene)) },
    );
  }

  const typed = typedSymbols(geneText);
  const found = !foundGenes.stale && foundGenes.data?.geneOptions || [];
  const geneOptions = typed.length > 1 && found.length > 0
    ? [{ value: WHOLE_LIST, label: `Add ${found.length} of ${counted(typed.length, "gene")}` }]
    : found.map((value) => ({ value, label: value }));

  function chooseGenes(values: string[]): void {
    setGenes([...new Set(values.flatMap((value) => value === WHOLE_LIST ? found : value))]);
    const unknown = typed.filter((word) => !found.some((gene) => gene.toUpperCase() === word));
    if (values.includes(WHOLE_LIST) && unknown.length > 0) {
      notify(`Not added, since no gene has that symbol: ${unknown.join(", ")}.`, "warning");
    }
  }

  const panelOption = (
    { panelId, name, genes }: typeof chosenPanels[number],
  ): { value: number; label: string; hint: string } => ({
    value: panelId,
    label: name,
    hint: counted(genes.length, "gene"),
  });
  const termOption = (
    { hpoId, hpoTermName }: typeof rules.hpoTerms[number],
  ): { value: string; label: string; hint: string } => ({
    value: hpoId,
    label: hpoTermName,
    hint: hpoId,
  });
  const panelLock = fastgenLock(project, rules.panelIds);
  const hint = "Type at least 3 characters";
  return (
    <section>
      <div class="with-tools">
        <MultiSelect
          label="GENES"
          note={merged.length > 0 ? String(merged.length) : undefined}
          placeholder={hint}
          emptyText={foundGenes.error ?? (foundGenes.data ? "No gene has that symbol" : hint)}
          maxChips={unfolded ? undefined : FOLDED_GENES}
          options={geneOptions}
          onSearch={setGeneText}
          value={merged.map((value) => ({ value, label: value }))}
          onChange={(next) => chooseGenes(next.map(({ value }) => value))}
        />
        <div class="row tight">
          {merged.length > FOLDED_GENES && (
            <Button
              small
              variant="plain"
              icon={unfolded ? EyeOff : Eye}
              tip={unfolded ? "Hide genes" : "Show all genes"}
              onClick={() => setUnfolded(!unfolded)}
            />
          )}
          {merged.length > 0 && (
            <Button
              small
              variant="plain"
              icon={Trash2}
              tip="Delete all genes"
              onClick={() => edit({ genes: [], panelIds: [], hpoTerms: [] })}
            />
          )}
        </div>
      </div>
      <div class="with-tools">
        <MultiSelect
          label="PSEUDOPANELS"
          placeholder="None"
          emptyText={panels.error ?? "No pseudopanel yet. Create one under Manage."}
          options={panels.data?.panels.filter(({ retired }) => !retired).map(panelOption) ?? []}
          value={chosenPanels.map(panelOption)}
          onChange={(next) => edit({ panelIds: next.map(({ value }) => value) })}
          {...panelLock}
        />
        {!panelLock.disabled && (
          <button
            type="button"
            class="link small"
            onClick={() => open({ kind: "panels" })}
          >
            Manage
          </button>
        )}
      </div>
      <div class="with-tools">
        <MultiSelect
          label="HPO TERMS"
          placeholder={hint}
          emptyText={foundTerms.error ??
            (!foundTerms.data
              ? hint
              : foundTerms.data.installed
              ? "No term matches"
              : "HPO is not installed")}
          options={foundTerms.stale ? [] : foundTerms.data?.hpoOptions.map(termOption) ?? []}
          onSearch={setTermText}
          value={rules.hpoTerms.map(termOption)}
          onChange={(next) =>
            edit({ hpoTerms: next.map(({ value, label }) => ({ hpoId: value, hpoTermName: label })) })}
        />
        <button type="button" class="link small" onClick={() => open({ kind: "hpo" })}>Browse</button>
      </div>
    </section>
  );
}

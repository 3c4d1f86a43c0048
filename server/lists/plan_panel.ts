import { MAX_GENES } from "../../contract/api/filter_choice.ts";
import type { ListRow } from "../../contract/api/lists.ts";
import { defaultPanelName } from "../../contract/lists.ts";
import { InputError } from "../../genomics/formats/input_error.ts";
import { formatCount } from "../../genomics/formats/format_count.ts";
import { diagnose, wantedWords } from "../../genomics/formats/table/read_gene_list.ts";
import { Refused } from "../errors.ts";
import { symbolOf, workspaceCatalogues } from "../filters/catalogues.ts";
import { listPanels } from "../panels/find_panels.ts";
import { createPanel, revisePanel } from "../panels/save_panel.ts";
import { newRow, type Planner } from "./plan.ts";
import { readList } from "./read_list.ts";

/** Takes no lock: saving a panel is one transaction, which refuses a name or a version that has been overtaken. */
export const planPanel: Planner = async (services, actor, request, conclude) => {
  const { filename, keepUnknown, existing } = request;
  const name = request.name || defaultPanelName(filename);
  const list = await readList("panel", request);
  const catalogues = await workspaceCatalogues(services, actor);
  const lookUp = (text: string): string | undefined => symbolOf(catalogues, text);
  const panel = (await listPanels(services.db, actor, true))
    .find((one) => one.name.toLowerCase() === name.toLowerCase());
  if (panel?.retired) {
    throw new Refused("conflict", `${panel.name} is retired. Restore it, or choose another name.`);
  }

  const held = new Set(panel?.genes);
  const rows = new Map<string, ListRow>();
  let unknownGenes = 0;
  const { words, warnings } = wantedWords(list, lookUp);
  for (const { line, text } of words) {
    const gene = lookUp(text) ?? text;
    if (rows.has(gene)) continue;
    const row = newRow(gene, { line });
    rows.set(gene, row);
    if (!held.has(gene)) row.action = "add";
    if (lookUp(text)) continue;
    const { cause, message } = diagnose(text);
    unknownGenes += Number(cause === "unknown");
    row[cause === "unknown" && keepUnknown ? "warnings" : "errors"].push(message);
  }
  if (rows.size === 0) throw new InputError(`${filename} names no gene. Fill the list in.`);
  for (const gene of held.difference(rows)) {
    const changes = [{ heading: "In the panel", before: "Yes", after: "No" }];
    rows.set(gene, {
      ...newRow(gene, { line: null }),
      action: existing === "keep" ? "none" : "remove",
      changes,
    });
  }
  const all = [...rows.values()];
  const genes = all.filter(({ action }) => action !== "remove").map(({ name }) => name);
  if (genes.length > MAX_GENES) {
    throw new InputError(`A panel takes ${formatCount(MAX_GENES, "gene")}, and this one would have more.`);
  }

  const differs = all.some(({ action }) => action !== "none");
  // A symbol that the panel holds already was accepted when it came.
  const content = { genes, keepUnknown: true, note: `Imported from ${filename}` };
  async function apply(): Promise<void> {
    if (!panel) await createPanel(services, actor, name, content);
    else if (differs) {
      await revisePanel(services, actor, { ...content, panelId: panel.panelId, version: panel.version });
    }
  }
  const revises = panel && differs
    ? [`${panel.name} exists, so this makes its version ${panel.version + 1}.`]
    : [];
  return await conclude({
    rows: all,
    noun: "gene",
    warnings: [...revises, ...warnings],
    unknownGenes,
    apply,
  });
};

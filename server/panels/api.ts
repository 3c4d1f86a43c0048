import type { panelsApi } from "../../contract/api/panels.ts";
import { lookUpGenes, readGeneWords } from "../../genomics/formats/table/read_gene_list.ts";
import { symbolOf, workspaceCatalogues } from "../filters/catalogues.ts";
import { readList } from "../lists/read_list.ts";
import type { Handlers } from "../web/handlers.ts";
import { listPanels, panelHistory } from "./find_panels.ts";
import { createPanel, relabelPanel, revisePanel } from "./save_panel.ts";

export const panelHandlers: Handlers<typeof panelsApi> = {
  "GET /pseudopanels": async ({ db, actor, input }) => ({
    panels: await listPanels(db, actor, input.withRetired),
  }),

  async "POST /pseudopanel_import"(
    { services, actor, input: { text = "", content, filename = "The file" } },
  ) {
    if (!content && !/[^\s,;|]/.test(text)) return { genes: [], problems: [], warnings: [] };
    // Typed text is checked at every pause, which is too often to start a process for.
    const list = content
      ? await readList("panel", { content, filename })
      : readGeneWords(new TextEncoder().encode(text), "The text");
    const catalogues = await workspaceCatalogues(services, actor);
    return lookUpGenes(list, (word) => symbolOf(catalogues, word));
  },

  "POST /pseudopanels": async ({ services, actor, input }) => ({
    panel: await createPanel(services, actor, input.name, input),
    message: "New pseudopanel is ready.",
  }),

  async "PUT /pseudopanels"({ services, actor, input }) {
    const panel = await revisePanel(services, actor, input);
    return { panel, message: `Version ${panel.version} of ${panel.name} was saved.` };
  },

  async "PATCH /pseudopanels"({ db, actor, input }) {
    const panel = await relabelPanel(db, actor, input);
    const verb = input.retired === undefined ? "saved" : input.retired ? "retired" : "restored";
    return { panel, message: `${panel.name} was ${verb}.` };
  },

  "GET /pseudopanel_history": async ({ db, actor, input }) => ({
    versions: await panelHistory(db, actor, input.panelId),
  }),
};

import { z } from "zod";
import { ROLE } from "../roles.ts";
import { Done, type Endpoints, Id, Moment, text } from "./endpoint.ts";
import { MAX_GENES } from "./filter_choice.ts";
import { maybe, Switch } from "./lenient.ts";

const MAX_PASTED_CHARS = 500_000;

const PanelVersion = z.object({
  version: z.number(),
  genes: z.array(z.string()),
  note: z.string(),
  userName: z.string(),
  made: Moment,
});

/** A pseudopanel in its latest version. */
export const Panel = z.object({
  panelId: z.number(),
  name: z.string(),
  retired: z.boolean().describe("No longer offered; filters that name it still work"),
  ...PanelVersion.shape,
});
export type Panel = z.infer<typeof Panel>;

export const PanelChange = z.object({
  ...PanelVersion.shape,
  added: z.array(z.string()),
  removed: z.array(z.string()),
});
export type PanelChange = z.infer<typeof PanelChange>;

export const GeneList = z.object({
  genes: z.array(z.string()).describe("In the reference's spelling, each once, sorted"),
  problems: z.array(z.object({
    line: z.number(),
    text: z.string(),
    cause: z.enum(["unknown", "date"]),
    message: z.string(),
  })),
  warnings: z.array(z.string()).describe("How the list was read, and what of it was not"),
});
export type GeneList = z.infer<typeof GeneList>;

const Content = z.object({
  genes: z.array(text(100).min(1)).min(1).max(MAX_GENES),
  note: maybe(text(1000)),
  keepUnknown: maybe(Switch).describe("Keeps symbols that no reference has, which are otherwise refused"),
});
export type PanelContent = z.infer<typeof Content>;

const Saved = z.object({ ...Done.shape, panel: Panel });

export const panelsApi = {
  "GET /pseudopanels": {
    summary: "The workspace's pseudopanels",
    access: ROLE.viewer,
    input: z.object({ withRetired: maybe(Switch) }),
    output: z.object({ panels: z.array(Panel) }),
  },
  "POST /pseudopanel_import": {
    summary:
      "Read gene symbols from pasted text, CSV or XLSX, and list back all that is none. Saves nothing.",
    access: ROLE.analyst,
    input: z.object({
      text: maybe(z.string().max(MAX_PASTED_CHARS)),
      filename: maybe(text(255)),
      content: maybe(z.base64()).describe("A file in Base64, in place of text"),
    }),
    maxBodyBytes: 16 * 1024 * 1024,
    output: GeneList,
  },
  "POST /pseudopanels": {
    summary: "Create a pseudopanel",
    access: ROLE.analyst,
    input: z.object({ name: text(120).min(1), ...Content.shape }),
    output: Saved,
  },
  "PUT /pseudopanels": {
    summary: "Save a new version of a pseudopanel",
    access: ROLE.analyst,
    input: z.object({
      panelId: Id,
      version: maybe(Id).describe("The version that the caller saw; refused if there is a later one"),
      ...Content.shape,
    }),
    output: Saved,
  },
  "PATCH /pseudopanels": {
    summary: "Rename, retire or restore a pseudopanel",
    access: ROLE.analyst,
    input: z.object({ panelId: Id, name: maybe(text(120).min(1)), retired: maybe(Switch) }),
    output: Saved,
  },
  "GET /pseudopanel_history": {
    summary: "A pseudopanel's versions, latest first",
    access: ROLE.viewer,
    input: z.object({ panelId: Id }),
    output: z.object({ versions: z.array(PanelChange) }),
  },
} satisfies Endpoints;

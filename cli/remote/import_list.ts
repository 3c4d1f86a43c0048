import { Buffer } from "node:buffer";
import { basename } from "node:path";
import type { ApiClient } from "../../client/api_client.ts";
import type { FieldChange, ListPreview, ListRow } from "../../contract/api/lists.ts";
import {
  askDateOrder,
  askExisting,
  type DateOrder,
  type ExistingChoice,
  type ListKind,
  MAX_LIST_BYTES,
  tooLargeList,
} from "../../contract/lists.ts";
import { toWire } from "../../contract/wire_names.ts";
import { fileFailure } from "./file_failure.ts";
import { lookUpProject } from "./look_up.ts";
import { formatTable, printable } from "./print_list.ts";
import { bodyOf, saveDownload } from "./save_download.ts";

export interface ImportOptions {
  project?: string;
  name?: string;
  keepUnknown?: true;
  dates?: DateOrder;
  existing?: ExistingChoice;
  dryRun?: true;
  json?: true;
}

export interface TemplateOptions {
  project?: string;
  output?: string;
}

export async function importList(
  api: ApiClient,
  kind: ListKind,
  path: string,
  options: ImportOptions,
): Promise<void> {
  const { name, keepUnknown, dates: dateOrder, existing, dryRun, json } = options;
  const filename = basename(path);
  const bytes = await readStart(path).catch(fileFailure("read", path));
  if (bytes.length > MAX_LIST_BYTES) throw new Error(tooLargeList(filename));
  const content = bytes.toBase64();
  const projectId = await projectIdOf(api, options);
  const request = { kind, filename, content, projectId, name, keepUnknown, dateOrder, existing };
  const preview = await api.call("POST /list_preview", request);
  const done = preview.ready && !dryRun
    ? await api.call("POST /list_import", { ...request, fingerprint: preview.fingerprint })
    : undefined;

  console.log(json ? JSON.stringify(toWire(done ?? preview), null, 2) : describeRows(preview.rows, existing));
  const remarks = (key: "errors" | "warnings"): string[] =>
    preview.rows.flatMap((row) =>
      row[key].map((text) => printable(`${filename}, line ${row.line}: ${text}`))
    );
  for (const warning of [...preview.warnings.map(printable), ...remarks("warnings")]) {
    console.error(`warning: ${warning}`);
  }
  if (!preview.ready) {
    throw new Error(
      [...remarks("errors"), ...openChoices(preview, options), "Nothing was imported."].join("\n"),
    );
  }
  console.error(done?.message ?? `${preview.summary} Nothing was saved: this is a dry run.`);
}

export async function saveTemplate(api: ApiClient, kind: ListKind, options: TemplateOptions): Promise<void> {
  const format = /\.xlsx$/i.test(options.output ?? "") ? "xlsx" : "csv";
  const projectId = await projectIdOf(api, options);
  const response = await api.fetch("GET /list_template", { kind, format, projectId });
  await saveDownload(bodyOf(response), options.output);
}

/** Stops once the file is over the limit. A pipe has no size to ask for. */
async function readStart(path: string): Promise<Uint8Array> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of (await Deno.open(path)).readable) {
    chunks.push(chunk);
    if ((size += chunk.length) > MAX_LIST_BYTES) break;
  }
  return Buffer.concat(chunks);
}

async function projectIdOf(api: ApiClient, { project }: { project?: string }): Promise<number | undefined> {
  return project === undefined ? undefined : (await lookUpProject(api, project)).projectId;
}

function describeRows(rows: ListRow[], existing?: ExistingChoice): string {
  const describe = ({ heading, before, after }: FieldChange): string => {
    if (before === null) return `${heading}: ${after}`;
    return existing === "keep"
      ? `${heading}: ${before} (kept, not ${after})`
      : `${heading}: ${before} -> ${after}`;
  };
  return formatTable(rows, {
    LINE: ({ line }) => line,
    ACTION: ({ action, errors }) => errors.length > 0 ? "error" : action,
    NAME: ({ name }) => name,
    VALUES: ({ changes }) => changes.map(describe).join("; "),
  });
}

function openChoices(
  { ambiguousDate, differences, unknownGenes }: ListPreview,
  options: ImportOptions,
): string[] {
  return [
    ambiguousDate && !options.dates && `${askDateOrder(ambiguousDate)} Add --dates day-first or month-first.`,
    differences > 0 && !options.existing && `${askExisting(differences)} Add --existing keep or replace.`,
    unknownGenes > 0 && !options.keepUnknown && "To keep the unknown symbols, add --keep-unknown.",
  ].filter((choice) => typeof choice === "string");
}

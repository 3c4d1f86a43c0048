import { XLSX_TYPE } from "../../contract/headers.ts";
import { type ListColumn, type ListKind, LISTS } from "../../contract/lists.ts";
import { HELP_SHEET } from "../../genomics/formats/table/find_header.ts";
import type { Actor } from "../accounts/actor.ts";
import type { Db } from "../db/database.ts";
import { writeCsv } from "../exports/formats/delimited.ts";
import { findProject } from "../projects/find_project.ts";
import type { Download } from "../web/download.ts";

const AS_TEXT = "@";

export async function listTemplate(
  db: Db,
  actor: Actor,
  { kind, format, projectId }: { kind: ListKind; format: "csv" | "xlsx"; projectId?: number },
): Promise<Download> {
  const { columns, title, inProject } = LISTS[kind];
  const project = projectId === undefined ? undefined : await findProject(db, actor, projectId);
  const samples = project && inProject
    ? await db.selectFrom("samples").select("name").where("projectId", "=", project.id).orderBy("name")
      .execute()
    : [];
  const rows = samples.map(({ name }) => columns.map(({ key }) => key ? name : null));
  const filename = `${title.replace(" ", "_")}.${format}`;
  if (format === "xlsx") {
    return { body: await workbook(title, columns, rows), contentType: XLSX_TYPE, filename };
  }
  const lines = writeCsv({
    columns: columns.map(({ heading }) => ({ label: heading, width: 0 })),
    batches: ReadableStream.from([rows]),
  });
  // Without the mark, Excel reads and saves the file in the computer's own code page.
  const body = `\uFEFF${(await Array.fromAsync(lines)).join("")}`;
  return { body, contentType: "text/csv; charset=utf-8", filename };
}

async function workbook(
  title: string,
  columns: ListColumn[],
  rows: (string | null)[][],
): Promise<ArrayBuffer> {
  const { default: excel } = await import("exceljs");
  const book = new excel.Workbook();
  const list = book.addWorksheet(title, { views: [{ state: "frozen", ySplit: 1 }] });
  list.columns = columns.map(({ heading, type }) => ({
    header: heading,
    width: Math.max(14, heading.length + 3),
    // Text keeps the zeros of 007, and keeps SEPT2 from becoming a date.
    style: { numFmt: type === "date" ? "yyyy-mm-dd" : type === "number" ? "General" : AS_TEXT },
  }));
  list.addRows(rows);
  const help = book.addWorksheet(HELP_SHEET);
  help.columns = [{ header: "Column", width: 26 }, { header: "What to write", width: 80 }];
  help.addRows(columns.map(({ heading, hint }) => [heading, hint ?? "Any text"]));
  for (const sheet of [list, help]) sheet.getRow(1).font = { bold: true };
  return await book.xlsx.writeBuffer();
}

// A whole sample as XLSX over HTTP, beside exceljs's stream writer on the same cells.
import { Writable } from "node:stream";
import { parse } from "csv-parse/sync";
import ExcelJS from "exceljs";
import { formatCount } from "../genomics/formats/format_count.ts";
import type { Lab } from "./lab.ts";
import type { Result } from "./result.ts";

const TARGET_SECONDS = 10;
/** Between the first quarter of the download and the rest. */
const FLAT_MEMORY = 1.25;

export async function benchExport(lab: Lab, sampleId: number): Promise<Result> {
  const download = async (format: "xlsx" | "tsv"): Promise<Response> =>
    await lab.api.fetch("POST /export", { sampleId, format });
  const memory: number[] = [];
  const { seconds } = await lab.measure(async () => {
    for await (const _ of (await download("xlsx")).body!) memory.push(lab.serverMegabytes());
  });
  const [early, peak] = [memory.slice(0, Math.ceil(memory.length / 4)), memory].map((part) =>
    Math.max(...part)
  );
  const cells: unknown[][] = parse(await (await download("tsv")).text(), {
    delimiter: "\t",
    quote: false,
    cast: true,
  });
  return {
    work: `XLSX of ${formatCount(cells.length - 1)} calls, ${lab.databaseUrl ? "PostgreSQL" : "embedded"}`,
    measured: `${seconds.toFixed(1)} s; server ${early.toFixed(0)} MB after a quarter, ${
      peak.toFixed(0)
    } MB at most`,
    beside: `exceljs, only writing: ${(await secondsOfExceljs(cells)).toFixed(1)} s`,
    target: `<= ${TARGET_SECONDS} s, flat memory`,
    holds: seconds <= TARGET_SECONDS && peak <= FLAT_MEMORY * early,
  };
}

async function secondsOfExceljs(cells: unknown[][]): Promise<number> {
  const rows = cells.map((row) => row.map((cell) => cell === "" ? null : cell));
  const start = performance.now();
  const stream = new Writable({ write: (_chunk, _encoding, done): void => done() });
  const workbook = new ExcelJS.stream.xlsx.WorkbookWriter({ stream });
  const sheet = workbook.addWorksheet("Variants");
  for (const [at, row] of rows.entries()) {
    sheet.addRow(row).commit();
    if (at % 500 === 0) await new Promise((resolve) => setTimeout(resolve));
  }
  await workbook.commit();
  return (performance.now() - start) / 1000;
}

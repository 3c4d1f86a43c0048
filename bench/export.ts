// Exports of one large sample over HTTP, and the XLSX writer beside exceljs's on the same rows.
// Usage: deno run -A bench/export.ts [CALLS] [--postgres]
import { loadavg } from "node:os";
import process from "node:process";
import { Writable } from "node:stream";
import ExcelJS from "exceljs";
import { EXPORT_COLUMNS, EXPORT_FORMATS } from "../contract/export_columns.ts";
import type { CellValue } from "../server/exports/formats/table.ts";
import { variantTable } from "../server/exports/variant_table.ts";
import { writeXlsx } from "../server/exports/xlsx/write_xlsx.ts";
import { streamVariants } from "../server/variants/stream_variants.ts";
import { startPostgres } from "../tests/support/postgres.ts";
import { testHelper } from "./test_helper.ts";

const { startReviewLab } = await testHelper("review_fixture.ts");

/** Prints the time, and this process's resident memory at the start and after each quarter of the output. */
async function measure(label: string, run: (count: (bytes: number) => void) => Promise<void>): Promise<void> {
  const [start, cpu] = [performance.now(), process.cpuUsage()];
  const memory = [process.memoryUsage.rss()];
  let size = 0;
  await run((bytes) => {
    size += bytes;
    memory.push(process.memoryUsage.rss());
  });
  const { user, system } = process.cpuUsage(cpu);
  const quarters = [0, 1, 2, 3, 4].map((part) =>
    Math.round(memory[Math.floor((memory.length - 1) * part / 4)] / 1e6)
  );
  console.log(
    `${label.padEnd(24)}${((performance.now() - start) / 1000).toFixed(1).padStart(6)} s` +
      `${((user + system) / 1e6).toFixed(1).padStart(6)} s CPU${(size / 1e6).toFixed(1).padStart(7)} MB` +
      `   memory ${quarters.join(" ")} MB`,
  );
}

async function writeWithExceljs(batches: CellValue[][][], count: (bytes: number) => void): Promise<void> {
  const stream = new Writable({
    write(chunk, _encoding, done): void {
      count(chunk.length);
      done();
    },
  });
  const workbook = new ExcelJS.stream.xlsx.WorkbookWriter({ stream });
  const sheet = workbook.addWorksheet("Variants");
  for (const rows of batches) {
    for (const row of rows) sheet.addRow(row).commit();
    await new Promise((resolve) => setTimeout(resolve));
  }
  await workbook.commit();
}

const calls = Number(Deno.args.find((argument) => /^\d+$/.test(argument)) ?? 100_000);
await using postgres = Deno.args.includes("--postgres") ? await startPostgres() : undefined;
await using lab = await startReviewLab(postgres ? { DATABASE_URL: postgres.url } : {});
const sampleId = await lab.addSample("large", lab.randomCalls(1, calls));
console.log(
  `${calls} calls, ${EXPORT_COLUMNS.length} columns, ${postgres ? "PostgreSQL" : "embedded database"}, load ${
    loadavg()[0].toFixed(1)
  }`,
);

for (const format of EXPORT_FORMATS) {
  await measure(`${format} over HTTP`, async (count) => {
    const { body } = await lab.owner.api.fetch("POST /export", { sampleId, format });
    for await (const chunk of body!) count(chunk.length);
  });
}

const table = variantTable(
  streamVariants(lab.services.db, lab.owner.actor, { sampleId }),
  EXPORT_COLUMNS,
);
const batches = await Array.fromAsync(table.batches);
await measure("XLSX writer alone", async (count) => {
  for await (const chunk of writeXlsx({ ...table, batches: ReadableStream.from(batches) }, "Variants")) {
    count(chunk.length);
  }
});
await measure("exceljs's stream writer", (count) => writeWithExceljs(batches, count));

// Exports of one large sample over HTTP, and the XLSX writer beside exceljs's on the same rows.
// Usage: deno run -A bench/export.ts [CALLS] [--postgres]
import process from "node:process";
import { Writable } from "node:stream";
import ExcelJS from "exceljs";
import { EXPORT_COLUMNS, EXPORT_FORMATS } from "../contract/export_columns.ts";
import type { DemoPanel } from "../genomics/simulate/demo_reference.ts";
import { Random } from "../genomics/simulate/random.ts";
import type { CellValue } from "../server/exports/formats/table.ts";
import { variantTable } from "../server/exports/variant_table.ts";
import { writeXlsx } from "../server/exports/xlsx/write_xlsx.ts";
import { streamVariants } from "../server/variants/stream_variants.ts";
import { demoLab, vcfLine, vcfText } from "../tests/support/demo_lab.ts";
import { startPostgres } from "../tests/support/postgres.ts";
import { startTestServer } from "../tests/support/test_server.ts";

/** Evenly spaced substitutions over the whole demo genome. */
function callsVcf({ genome }: DemoPanel, calls: number): string {
  const random = new Random(1);
  const sites = genome.contigs.flatMap(({ name, length }) =>
    [...genome.bases(name, 1, length)].flatMap((ref, at) =>
      ref === "N" ? [] : { contig: name, position: at + 1, ref }
    )
  );
  return vcfText(Array.from({ length: calls }, (_, index) => {
    const site = sites[Math.floor(index * sites.length / calls)];
    const [ref, alt] = [random.int(5, 90), random.int(5, 90)];
    return vcfLine(
      { ...site, alt: site.ref === "A" ? "G" : "A" },
      `${random.int(20, 3000)}.5\tPASS\t.\tGT:DP:AD:GQ\t0/1:${ref + alt}:${ref},${alt}:${random.int(20, 99)}`,
    );
  }));
}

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
await using server = await startTestServer(postgres ? { DATABASE_URL: postgres.url } : {});
const lab = await demoLab(server);
const sampleId = await lab.importVcf("large", callsVcf(lab.reference, calls));
await lab.passQc(sampleId);
console.log(
  `${calls} calls, ${EXPORT_COLUMNS.length} columns, ${postgres ? "PostgreSQL" : "embedded database"}`,
);

for (const format of EXPORT_FORMATS) {
  await measure(`${format} over HTTP`, async (count) => {
    const { body } = await server.owner.api.fetch("POST /export", { sampleId, format });
    for await (const chunk of body!) count(chunk.length);
  });
}

const table = variantTable(
  streamVariants(server.services.db, server.owner.actor, { sampleId }),
  EXPORT_COLUMNS,
);
const batches = await Array.fromAsync(table.batches);
await measure("XLSX writer alone", async (count) => {
  for await (const chunk of writeXlsx({ ...table, batches: ReadableStream.from(batches) }, "Variants")) {
    count(chunk.length);
  }
});
await measure("exceljs's stream writer", (count) => writeWithExceljs(batches, count));

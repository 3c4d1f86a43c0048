import { createFormat } from "../../contract/format.ts";
import { callout } from "../reports/pdf/callout.ts";
import { framePages } from "../reports/pdf/frame_pages.ts";
import { letterhead } from "../reports/pdf/letterhead.ts";
import { PdfDocument } from "../reports/pdf/pdf_document.ts";
import type { GlobalReport } from "./global_report.ts";
import { microbiomeSection } from "./sections/microbiome.ts";
import { qualitySection, remarksSection } from "./sections/quality.ts";
import { runSection } from "./sections/run.ts";
import { signedSection } from "./sections/signed.ts";

const TITLE = "Global report";

export default async function globalReportTask(
  { report, out }: { report: GlobalReport; out: string },
): Promise<void> {
  const { project: { name, synthetic }, laboratory, madeAt, madeBy } = report;
  const format = createFormat(report.locale);
  const subject = `Project ${name} · As of ${format.dateTime(madeAt)}`;
  const pdf = new PdfDocument({ title: `${TITLE}: ${name}`, author: laboratory.name });
  letterhead(pdf, laboratory, TITLE, `${subject} · Printed by ${madeBy}`);
  if (synthetic) {
    const text = "The reads and the reference behind this report are made up. It describes no real person.";
    callout(pdf, { tone: "warning", title: "Synthetic demo data", text });
  }
  const sections = report.microbiome
    ? [microbiomeSection, remarksSection]
    : [qualitySection, remarksSection, signedSection];
  for (const section of [runSection, ...sections]) section(pdf, report, format);
  framePages(pdf, { subject, runningTitle: `${laboratory.name} · ${TITLE}`, synthetic });
  await Deno.writeFile(out, pdf.bytes());
}

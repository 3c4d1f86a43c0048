import { createFormat, type Format } from "../../contract/format.ts";
import { REPORT_TYPES, type ReportType } from "../../contract/microbiome.ts";
import { callout } from "../reports/pdf/callout.ts";
import { framePages } from "../reports/pdf/frame_pages.ts";
import { letterhead } from "../reports/pdf/letterhead.ts";
import { PdfDocument } from "../reports/pdf/pdf_document.ts";
import type { MicrobiomeReport } from "./print_report.ts";
import { compositionSection, taxaSection } from "./sections/composition.ts";
import { methodSection, readsSection } from "./sections/method.ts";
import { figuresSection, sampleSection, warningsSection } from "./sections/result.ts";

type Section = (pdf: PdfDocument, report: MicrobiomeReport, format: Format) => void;

const OPENING = [warningsSection, sampleSection];
const SECTIONS: Record<ReportType, Section[]> = {
  summary: [
    ...OPENING,
    figuresSection,
    compositionSection("phylum", 5),
    compositionSection("genus", 10),
    methodSection,
  ],
  full: [
    ...OPENING,
    figuresSection,
    compositionSection("phylum", 10),
    compositionSection("class", 10),
    compositionSection("order", 10),
    compositionSection("family", 15),
    compositionSection("genus", 20),
    readsSection,
    taxaSection,
    methodSection,
  ],
  taxa: [...OPENING, taxaSection, methodSection],
};

export default async function microbiomeReportTask(
  { report, out }: { report: MicrobiomeReport; out: string },
): Promise<void> {
  const { type, details, laboratory, madeAt, madeBy, synthetic } = report;
  const format = createFormat(report.locale);
  const title = `Microbiome ${REPORT_TYPES[type].toLowerCase()}`;
  const sample = `Sample ${details.sampleName}`;
  const printed = `Printed ${format.dateTime(madeAt)}`;
  const pdf = new PdfDocument({ title: `${title}, ${details.sampleName}`, author: laboratory.name });
  letterhead(pdf, laboratory, title, `${sample} · ${printed} by ${madeBy}`);
  if (synthetic) {
    const text = "The sequences and reads in this report are made up. It describes no real person.";
    callout(pdf, { tone: "warning", title: "Synthetic demo data", text });
  }
  for (const section of SECTIONS[type]) section(pdf, report, format);
  framePages(pdf, {
    subject: [sample, details.personName, printed].filter(Boolean).join(" · "),
    runningTitle: `${laboratory.name} · ${title}`,
    synthetic,
  });
  await Deno.writeFile(out, pdf.bytes());
}

import { createFormat, type Format } from "../../contract/format.ts";
import { biomarkersSection } from "../biomarkers/report_section.ts";
import { framePages } from "./pdf/frame_pages.ts";
import { letterhead } from "./pdf/letterhead.ts";
import { PdfDocument } from "./pdf/pdf_document.ts";
import { isSomatic, type ReportContent } from "./report_content.ts";
import { cnvEvidenceSection } from "./sections/cnv_evidence.ts";
import { copyNumberSection } from "./sections/copy_number.ts";
import { coverageSection } from "./sections/coverage.ts";
import { evidenceSection } from "./sections/evidence.ts";
import { genesSection } from "./sections/genes.ts";
import { hotspotSection } from "./sections/hotspots.ts";
import { methodSection } from "./sections/method.ts";
import { noticesSection } from "./sections/notices.ts";
import { patientSection } from "./sections/patient.ts";
import { qualitySection } from "./sections/quality.ts";
import { resultSection } from "./sections/result.ts";
import { signatureSection } from "./sections/signature.ts";

const SECTIONS: ((pdf: PdfDocument, content: ReportContent, format: Format) => void)[] = [
  noticesSection,
  patientSection,
  resultSection,
  (pdf, { biomarkers }, format) => biomarkersSection(pdf, biomarkers, format),
  evidenceSection,
  cnvEvidenceSection,
  genesSection,
  hotspotSection,
  coverageSection,
  copyNumberSection,
  qualitySection,
  methodSection,
  signatureSection,
];

/** A sample's report as a PDF. It depends on nothing but the content. */
export function renderReport(content: ReportContent): Uint8Array {
  const { details, laboratory, number, signedAt, synthetic } = content;
  const format = createFormat(content.locale);
  const title = `${isSomatic(content) ? "Somatic" : "Germline"} variant report`;
  const issue = `Report ${number} · Signed out ${format.date(signedAt)}`;
  const sample = `Sample ${details.sampleName}`;

  const pdf = new PdfDocument({ title: `${title}: ${details.sampleName}`, author: laboratory.name });
  letterhead(pdf, laboratory, title, `${sample} · ${issue}`);
  for (const section of SECTIONS) section(pdf, content, format);
  framePages(pdf, {
    subject: [sample, details.personName, issue].filter(Boolean).join(" · "),
    runningTitle: `${laboratory.name} · ${title}`,
    synthetic,
  });
  return pdf.bytes();
}

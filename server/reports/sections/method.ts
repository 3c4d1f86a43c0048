import type { Format } from "../../../contract/format.ts";
import { localRule } from "../../../contract/local_rule.ts";
import { SOURCE_KINDS, SOURCE_LABELS } from "../../../contract/reference.ts";
import { type Fact, facts } from "../pdf/facts.ts";
import type { PdfDocument } from "../pdf/pdf_document.ts";
import type { ReportContent } from "../report_content.ts";
import { limitWords, scopeFacts } from "../scope_facts.ts";

type Analysis = ReportContent["analysis"];

const ASSAY_WORDS = { capture: "Hybrid capture", amplicon: "Amplicons", genome: "Whole genome" };

export function methodSection(pdf: PdfDocument, content: ReportContent, format: Format): void {
  const { analysis, project, workflow, filter } = content;
  const { reference, metrics, software, finishedAt } = analysis;
  const tools = Object.entries(metrics?.tools ?? {}).map(([tool, version]) => `${tool} ${version}`);
  pdf.heading("Method and versions");
  facts(pdf, [
    ["Project", project],
    ["Workflow", `${workflow}, analysed ${format.date(finishedAt)}`],
    ["Input", inputWords(analysis, format)],
    ...scopeFacts(content, format),
    ["Calls", callWords(analysis, format)],
    ["Filter used", filterWords(filter, format)],
    ["Reference", `${reference.assembly}, version ${reference.version}`],
    ...sourceFacts(analysis),
    ["Software", [`Readout ${software}`, ...tools].join(", ")],
    ["Limits", limitWords(content)],
  ]);
}

function inputWords({ metrics }: Analysis, format: Format): string {
  if (!metrics) return "An uploaded VCF. Its variants were called outside Readout.";
  const { assay, targets, padding, primers } = metrics.settings;
  const region = targets
    ? `targets ${targets} with ${format.integer(padding)} bp of padding`
    : "the whole reference";
  const clipping = assay !== "amplicon"
    ? ""
    : primers
    ? `; primers clipped (${primers})`
    : "; primers not clipped";
  return `${ASSAY_WORDS[assay]}, ${
    metrics.reads.paired ? "paired" : "single"
  }-end reads; ${region}${clipping}`;
}

function callWords({ account }: Analysis, format: Format): string {
  const setAside = account.setAside.map(({ reason, count }) => `${reason} (${format.integer(count)})`);
  return `${format.integer(account.calls)} in all` +
    (setAside.length > 0 ? `. Set aside: ${setAside.join("; ")}` : "");
}

function filterWords(filter: ReportContent["filter"], format: Format): string {
  if (!filter) return "No filter was recorded.";
  const rules = filter.rules.length > 0
    ? filter.rules.map((rule) => `• ${localRule(rule, format)}`)
    : ["No rules: all calls were shown."];
  return [...filter.name ? [filter.name] : [], ...rules].join("\n");
}

function sourceFacts({ reference: { sources } }: Analysis): Fact[] {
  const installed = SOURCE_KINDS.flatMap((kind) => {
    const source = sources[kind];
    return source ? `${SOURCE_LABELS[kind]} ${source.release ?? `(${source.file})`}` : [];
  });
  const absent = SOURCE_KINDS.filter((kind) => !sources[kind]).map((kind) => SOURCE_LABELS[kind]);
  const list: Fact[] = [["Sources", installed.join("; ")], ["Not installed", absent.join(", ")]];
  return list.filter(([, names]) => names !== "");
}

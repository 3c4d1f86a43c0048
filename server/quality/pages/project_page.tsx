import type { VNode } from "preact";
import { ABSENT, counted, createFormat, type Format, type Locale } from "../../../contract/format.ts";
import { localiseWarning } from "../../../contract/localise_warning.ts";
import {
  type JudgedFigure,
  judgeFigures,
  printLimit,
  SUMMARY_FIGURES,
  SUMMARY_KEYS,
  THRESHOLD_FIGURES,
  THRESHOLDS,
} from "../../../contract/quality_labels.ts";
import { sampleStatusLabel } from "../../../contract/statuses.ts";
import { htmlResponse } from "../html_response.ts";
import type { MeasuredSample, ProjectQuality } from "../project_quality.ts";
import { qualityVerdict, sampleRemarks } from "../quality_verdict.ts";
import { reportPage } from "./report_page.tsx";

/** A project's samples against the thresholds. Its links are relative, so they hold under `/pv` too. */
export async function projectPage(quality: ProjectQuality, locale: Locale): Promise<Response> {
  const { project, workflow, samples } = quality;
  const format = createFormat(locale);
  const html = await reportPage({
    title: "Project quality control",
    subject: [project.name, workflow.name, `As of ${format.dateTime(new Date().toISOString())}`],
    synthetic: project.synthetic,
    links: samples.some(({ metrics }) => metrics) && (
      <a href={`showqc?id_project=${project.id}`}>MultiQC report of the project</a>
    ),
    content: samples.length > 0
      ? <SampleTable {...quality} format={format} />
      : <p>No examinations found. Upload FASTQ or VCF files to the project.</p>,
  });
  return htmlResponse(html, `QC_${project.id}.html`, "readout");
}

function SampleTable({ workflow, samples, format }: ProjectQuality & { format: Format }): VNode {
  const measured = samples.filter(({ metrics }) => metrics);
  const failed = measured.filter((sample) => qualityVerdict(sample).tone === "danger").length;
  const limits = new Map(THRESHOLDS.map((threshold) => {
    const limit = workflow.thresholds[threshold];
    return [THRESHOLD_FIGURES[threshold], limit !== undefined && printLimit(threshold, limit, format)];
  }));
  return (
    <div class="stack">
      <h2>
        {counted(samples.length, "sample")}, {measured.length} with analysed reads
        {measured.length > 0 && `, ${failed || "none"} failing a threshold`}
      </h2>
      <div class="card">
        <table>
          <thead>
            <tr>
              <th>Sample</th>
              <th>Status</th>
              <th>Thresholds</th>
              {SUMMARY_KEYS.map((key) => (
                <th key={key} class="numeric" title={SUMMARY_FIGURES[key].tip}>
                  {SUMMARY_FIGURES[key].label}
                  {limits.get(key) && <div class="whole soft">({limits.get(key)})</div>}
                </th>
              ))}
              <th class="numeric">Under-covered</th>
              <th>Report</th>
            </tr>
          </thead>
          <tbody>
            {samples.map((sample) => <SampleRows key={sample.sampleId} sample={sample} format={format} />)}
          </tbody>
        </table>
      </div>
      <p class="faint small">
        In brackets are the workflow's present thresholds; ✓ meets one and ✕ fails it. Under-covered are the
        target bases below {format.integer(workflow.minDepth)}×.
      </p>
    </div>
  );
}

function SampleRows({ sample, format }: { sample: MeasuredSample; format: Format }): VNode {
  const { sampleId, name, status, metrics, checks } = sample;
  const { words, tone } = qualityVerdict(sample);
  const remarks = sampleRemarks(sample);
  const report = `showqc?id_examination=${sampleId}`;
  const gaps = metrics && `${format.integer(metrics.gaps.bases)} bp`;
  return (
    <>
      <tr>
        <th scope="row" class="whole">
          <strong>{name}</strong>
        </th>
        <td class="whole soft small">{sampleStatusLabel(status)}</td>
        <td class="whole small">
          <span class="mark" data-tone={tone}>{words}</span>
        </td>
        {judgeFigures(metrics?.summary ?? {}, checks, format).map((figure) => (
          <FigureCell key={figure.key} figure={figure} />
        ))}
        <td class="numeric">
          {metrics?.gaps.count ? <a href={`${report}&col=o`}>{gaps}</a> : gaps ?? ABSENT}
        </td>
        <td>{metrics && <a href={report}>MultiQC</a>}</td>
      </tr>
      {remarks.length > 0 && (
        <tr class="remarks">
          <td />
          <td colSpan={SUMMARY_KEYS.length + 4} class="toned small prose" data-tone="warning">
            {localiseWarning(remarks.join(" "), format)}
          </td>
        </tr>
      )}
    </>
  );
}

function FigureCell({ figure: { text, passed } }: { figure: JudgedFigure }): VNode {
  return (
    <td class="numeric">
      {passed === false ? <span class="mark" data-tone="danger">{text} ✕</span> : text}
      {passed && <span class="toned" data-tone="success">&nbsp;✓</span>}
    </td>
  );
}

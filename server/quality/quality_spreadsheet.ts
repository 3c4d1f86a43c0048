import type { PicardFigures } from "../../contract/api/quality.ts";
import { XLSX_TYPE } from "../../contract/headers.ts";
import {
  type Figure,
  isMaximum,
  PICARD_FIGURES,
  SUMMARY_FIGURES,
  SUMMARY_KEYS,
  thresholdFigure,
  THRESHOLDS,
  typedLimit,
  type Unit,
} from "../../contract/quality_labels.ts";
import { sampleStatusLabel } from "../../contract/statuses.ts";
import type { CellValue } from "../exports/formats/table.ts";
import { writeXlsx } from "../exports/xlsx/write_xlsx.ts";
import { downloadResponse } from "../web/download.ts";
import { picardFigures } from "./picard_figures.ts";
import type { MeasuredSample, ProjectQuality } from "./project_quality.ts";
import { qualityVerdict, sampleRemarks } from "./quality_verdict.ts";

interface Column {
  label: string;
  width?: number;
  value: (sample: MeasuredSample) => CellValue | undefined;
}

const UNITS: Record<Unit, string> = {
  count: "",
  number: "",
  bases: " [bp]",
  depth: " [×]",
  fraction: " [%]",
  percent: " [%]",
};

/** A row for each sample. Figures are numbers, and what was not measured is an empty cell. */
export function qualitySpreadsheet(quality: ProjectQuality): Response {
  const columns = columnsOf(quality);
  const rows = quality.samples.map((sample) => columns.map(({ value }) => value(sample) ?? null));
  const table = {
    columns: columns.map(({ label, width }) => ({ label, width: width ?? label.length + 4 })),
    batches: ReadableStream.from([rows]),
  };
  return downloadResponse({
    body: ReadableStream.from(writeXlsx({ QC: table })),
    contentType: XLSX_TYPE,
    filename: `QC_${quality.project.id}.xlsx`,
  });
}

function columnsOf({ project, workflow, samples }: ProjectQuality): Column[] {
  const checks = THRESHOLDS.flatMap((threshold): Column[] => {
    const limit = workflow.thresholds[threshold];
    if (limit === undefined) return [];
    const { label, unit } = thresholdFigure(threshold);
    const bound = `${isMaximum(threshold) ? "at most" : "at least"} ${typedLimit(threshold, limit)}`;
    return [{
      label: `${label}: ${bound}${UNITS[unit]}`,
      value({ checks }) {
        const passed = checks.find((check) => check.threshold === threshold)?.passed;
        return typeof passed === "boolean" ? passed ? "passed" : "failed" : null;
      },
    }];
  });
  const picard = Object.values(PICARD_FIGURES).flatMap((group) => Object.entries(group)).map((
    [key, figure],
  ) =>
    figureColumn(
      { ...figure, label: `Picard: ${figure.label}` },
      ({ metrics }) => metrics && picardFigures(metrics.picard)[key as keyof PicardFigures],
    )
  );
  return [
    { label: "ID", value: ({ sampleId }) => sampleId },
    { label: "SampleID", width: 22, value: ({ name }) => name },
    { label: "Status", width: 15, value: ({ status }) => sampleStatusLabel(status) },
    { label: "Thresholds", width: 16, value: (sample) => qualityVerdict(sample).words },
    { label: "Total variants", value: ({ account }) => account?.calls },
    ...SUMMARY_KEYS.map((key) => figureColumn(SUMMARY_FIGURES[key], ({ metrics }) => metrics?.summary[key])),
    { label: `Regions below ${workflow.minDepth}×`, value: ({ metrics }) => metrics?.gaps.count },
    { label: `Bases below ${workflow.minDepth}×`, value: ({ metrics }) => metrics?.gaps.bases },
    ...samples.some(({ metrics }) => metrics?.hotspots)
      ? [{
        label: "Under-covered hotspots",
        value: ({ metrics }: MeasuredSample) => metrics?.hotspots?.underCovered.length,
      }]
      : [],
    ...checks,
    { label: "Warnings", width: 60, value: (sample) => sampleRemarks(sample).join(" ") },
    ...picard,
    {
      label: "Project",
      width: 30,
      value: () => project.name + (project.synthetic ? " (synthetic demo data)" : ""),
    },
    { label: "Workflow", width: 30, value: () => workflow.name },
  ];
}

function figureColumn(
  { label, unit }: Figure,
  read: (sample: MeasuredSample) => number | null | undefined,
): Column {
  return {
    label: label + UNITS[unit],
    value(sample) {
      const value = read(sample);
      return value && Number((unit === "fraction" ? value * 100 : value).toFixed(4));
    },
  };
}

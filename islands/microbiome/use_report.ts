import type { Sample } from "../../contract/api/samples.ts";
import { REPORT_TYPES, type ReportType } from "../../contract/microbiome.ts";
import { askToConfirm } from "../shared/ask.tsx";
import { useAction } from "../shared/use_action.ts";

/** Prints a sample's report, after asking. */
export function useReport(
  { sampleId, sampleName }: Sample,
): { print(type: ReportType): Promise<void>; busy: boolean } {
  const { download, busy } = useAction();
  return {
    busy,
    async print(reportType): Promise<void> {
      const message = `The ${
        REPORT_TYPES[reportType].toLowerCase()
      } of ${sampleName} will be printed as a PDF.`;
      if (await askToConfirm({ title: "Are you sure?", message, confirm: "Print" })) {
        await download("POST /microbiome_report", { sampleId, reportType });
      }
    },
  };
}

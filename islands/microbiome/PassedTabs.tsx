import { Printer } from "lucide-preact";
import type { VNode } from "preact";
import { Button } from "../../components/Button.tsx";
import { Notice } from "../../components/Notice.tsx";
import { Tabs } from "../../components/Tabs.tsx";
import type { Sample } from "../../contract/api/samples.ts";
import { NO_PRINTING, REPORT_TYPE_KEYS, REPORT_TYPES, type ReportType } from "../../contract/microbiome.ts";
import FilePanel from "../files/FilePanel.tsx";
import { useUrl } from "../shared/url_state.tsx";
import { useQuery } from "../shared/use_query.ts";
import { useReport } from "./use_report.ts";

const CONTENTS: Record<ReportType, string> = {
  summary: "The indices, and the main phyla and genera",
  full: "Every rank, the fate of the reads and all taxa",
  taxa: "All taxa with their reads",
};

/** The metadata and the reports of a sample that has passed QC. */
export function PassedTabs({ sample }: { sample: Sample }): VNode | null {
  const url = useUrl();
  const { data: access, error } = useQuery("GET /microbiome_access", {});
  const { print, busy } = useReport(sample);
  if (!access) return error ? <Notice tone="danger">{error}</Notice> : null;
  const tab = access.hasMetadata && url.get("tab") === "metadata" ? "metadata" : "report";
  return (
    <section class="panel microbiome-tabs">
      <Tabs
        label="Metadata and report"
        tabs={[...access.hasMetadata ? [{ key: "metadata", label: "Metadata" }] : [], {
          key: "report",
          label: "Report",
        }]}
        value={tab}
        onChange={(tab) => url.set({ tab })}
      />
      {tab === "metadata"
        ? <FilePanel collection="gf_r" sampleId={sample.sampleId} />
        : access.mayPrint
        ? (
          <div class="row wrap">
            {REPORT_TYPE_KEYS.map((type) => (
              <Button
                key={type}
                icon={Printer}
                tip={CONTENTS[type]}
                busy={busy}
                onClick={() => print(type)}
              >
                {REPORT_TYPES[type]}
              </Button>
            ))}
          </div>
        )
        : <p class="soft">{NO_PRINTING}</p>}
    </section>
  );
}

import { ChartBar, FileSpreadsheet, FileText, Gauge } from "lucide-preact";
import type { VNode } from "preact";
import { MenuItem } from "../../components/Menu.tsx";
import { useWhyNotRole } from "../../components/viewer.ts";
import type { Project } from "../../contract/api/projects.ts";
import { ROLE } from "../../contract/roles.ts";
import { ANALYSIS_TYPE } from "../../contract/workflows.ts";
import { useDialogs } from "../shared/dialog_host.tsx";
import { notify, withdraw } from "../shared/notify.tsx";
import { useAction } from "../shared/use_action.ts";
import { useApi } from "../shared/use_api.ts";

const DOWNLOADING = "Downloading file. Please wait.";

export function ProjectReportItems({ project }: { project: Project }): VNode {
  const { projectId, statusCounts } = project;
  const api = useApi();
  const open = useDialogs();
  const { download } = useAction();
  const whyNot = useWhyNotRole(ROLE.viewer) ||
    (statusCounts.length === 0 && "This project has no samples yet.");

  async function save(
    call: "POST /showqc" | "GET /microbiome_table" | "POST /make_global_report",
  ): Promise<void> {
    notify(DOWNLOADING, "warning");
    if (!await download(call, { projectId })) withdraw(DOWNLOADING);
  }

  return (
    <>
      <MenuItem
        icon={ChartBar}
        whyNot={whyNot}
        onClick={() => open(() => import("./StatisticsDialog.tsx"), { project })}
      >
        Statistics
      </MenuItem>
      {project.analysisType === ANALYSIS_TYPE.microbiome
        ? (
          <MenuItem
            icon={FileSpreadsheet}
            whyNot={whyNot}
            hint="CSV"
            onClick={() => save("GET /microbiome_table")}
          >
            Taxon table
          </MenuItem>
        )
        : (
          <>
            <MenuItem icon={Gauge} whyNot={whyNot} newTab href={api.url("GET /showprojectqc", { projectId })}>
              QC report
            </MenuItem>
            <MenuItem icon={FileSpreadsheet} whyNot={whyNot} hint="XLSX" onClick={() => save("POST /showqc")}>
              QC spreadsheet
            </MenuItem>
          </>
        )}
      <MenuItem icon={FileText} whyNot={whyNot} hint="PDF" onClick={() => save("POST /make_global_report")}>
        Global report
      </MenuItem>
    </>
  );
}

import { Ellipsis, Files, ScrollText } from "lucide-preact";
import type { VNode } from "preact";
import { Menu, MenuItem } from "../../components/Menu.tsx";
import { useRoleLevel } from "../../components/viewer.ts";
import type { Sample } from "../../contract/api/samples.ts";
import { ROLE } from "../../contract/roles.ts";
import { refusal, type SampleAction } from "../../contract/sample_rules.ts";
import { ANALYSIS_TYPE } from "../../contract/workflows.ts";
import { BiomarkersMenuItem } from "../biomarkers/BiomarkersMenuItem.tsx";
import { ReportMenuItems } from "../microbiome/ReportMenuItems.tsx";
import { MappingQcButton, QualityMenuItems } from "../quality/QualityActions.tsx";
import { DetailsMenuItems } from "../sample-details/DetailsMenuItems.tsx";
import { useDialogs } from "../shared/dialog_host.tsx";
import { useApi } from "../shared/use_api.ts";
import { CancelRunButton } from "./CancelRunButton.tsx";
import { PassQcButton } from "./PassQcButton.tsx";
import { RunButton } from "./RunButton.tsx";
import { SampleLifeItems } from "./SampleLifeItems.tsx";

/** The sample's next step as a button, and what else can be done with it. */
export function SampleActions({ sample }: { sample: Sample }): VNode {
  const { sampleId, sampleName, status, hasLog } = sample;
  const isMicrobiome = sample.analysisType === ANALYSIS_TYPE.microbiome;
  const roleLevel = useRoleLevel();
  const api = useApi();

  const open = useDialogs();

  const fits = (action: SampleAction): boolean => !refusal(action, status, ROLE.owner);

  return (
    <div class="row tight">
      {fits("run") && <RunButton sample={sample} />}
      {fits("cancel") && <CancelRunButton sample={sample} />}
      {fits("passQc") && <PassQcButton small sample={sample} />}
      {!isMicrobiome && <MappingQcButton sample={sample} />}
      <Menu trigger={{ small: true, variant: "plain", icon: Ellipsis, tip: `Actions for ${sampleName}` }}>
        <DetailsMenuItems sample={sample} />
        <MenuItem
          icon={Files}
          whyNot={refusal("manageFiles", status, roleLevel)?.message}
          onClick={() => open(() => import("../files/SampleFilesDialog.tsx"), { sample })}
        >
          {isMicrobiome ? "Microbiome files" : "Files"}
        </MenuItem>
        {isMicrobiome ? <ReportMenuItems sample={sample} /> : <QualityMenuItems sample={sample} />}
        <BiomarkersMenuItem sample={sample} />
        {hasLog && roleLevel >= ROLE.viewer && (
          <MenuItem icon={ScrollText} newTab href={api.url("GET /examination_log", { sampleId })}>
            Run log
          </MenuItem>
        )}
        <hr />
        <SampleLifeItems sample={sample} />
      </Menu>
    </div>
  );
}

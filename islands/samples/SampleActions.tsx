import { Check, Ellipsis, Files, Play, ScrollText } from "lucide-preact";
import type { VNode } from "preact";
import { Button } from "../../components/Button.tsx";
import { Menu, MenuItem } from "../../components/Menu.tsx";
import { useRoleLevel } from "../../components/viewer.ts";
import type { Sample } from "../../contract/api/samples.ts";
import { ROLE } from "../../contract/roles.ts";
import { refusal, type SampleAction } from "../../contract/sample_rules.ts";
import { STATUS } from "../../contract/statuses.ts";
import { ANALYSIS_TYPE } from "../../contract/workflows.ts";
import { BiomarkersMenuItem } from "../biomarkers/BiomarkersMenuItem.tsx";
import { ReportMenuItems } from "../microbiome/ReportMenuItems.tsx";
import { MappingQcButton, QualityMenuItems } from "../quality/QualityActions.tsx";
import { useDialogs } from "../shared/dialog_host.tsx";
import { DetailsMenuItems } from "../sample-details/DetailsMenuItems.tsx";
import { useAction } from "../shared/use_action.ts";
import { useApi } from "../shared/use_api.ts";
import { useUrl } from "../shared/url_state.tsx";
import { notify } from "../shared/notify.tsx";
import { LANES_TO_COME } from "../upload/upload_queue.ts";
import { useUploads } from "../upload/use_uploads.ts";
import { SampleLifeItems } from "./SampleLifeItems.tsx";

/** The sample's next step as a button, and what else can be done with it. */
export function SampleActions({ sample }: { sample: Sample }): VNode {
  const { sampleId, sampleName, projectId, status, hasLog } = sample;
  const isMicrobiome = sample.analysisType === ANALYSIS_TYPE.microbiome;
  const roleLevel = useRoleLevel();
  const api = useApi();
  const url = useUrl();
  const open = useDialogs();
  const toProject = useUploads({ collection: "q", projectId });
  const toSample = useUploads({ collection: "q", sampleId });
  const { run, busy } = useAction();
  const fits = (action: SampleAction): boolean => !refusal(action, status, ROLE.owner);
  const step = (action: SampleAction): { small: true; busy: boolean; whyNot?: string } => ({
    small: true,
    busy,
    whyNot: refusal(action, status, roleLevel)?.message,
  });

  async function start(): Promise<void> {
    const answer = await run("POST /examination_validate", { sampleId, act: "BP" }, { quiet: true });
    if (answer) notify(answer.message, answer.status === STATUS.submitted ? "success" : "danger");
  }

  async function passQc(): Promise<void> {
    const passed = await run("POST /examination_validate", { sampleId, act: "AP" });
    if (passed && !url.get("sample")) url.go({ project: projectId, sample: sampleId });
  }

  return (
    <div class="row tight">
      {fits("run") && (
        <Button
          {...step("run")}
          {...(toProject.sending || toSample.sending) && { whyNot: LANES_TO_COME }}
          icon={Play}
          tip={status === STATUS.wrong ? "Valide examination" : undefined}
          onClick={start}
        >
          {status === STATUS.wrong ? "Run again" : "Run"}
        </Button>
      )}
      {!isMicrobiome && <MappingQcButton sample={sample} />}
      {fits("passQc") && (
        <Button {...step("passQc")} icon={Check} onClick={passQc}>
          {isMicrobiome ? "Pass QC" : "Pass QC and show variants"}
        </Button>
      )}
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

import { FileSpreadsheet, Network } from "lucide-preact";
import type { VNode } from "preact";
import { MenuItem } from "../../components/Menu.tsx";
import { useWhyNotRole } from "../../components/viewer.ts";
import type { Project } from "../../contract/api/projects.ts";
import { LISTS } from "../../contract/lists.ts";
import { ROLE } from "../../contract/roles.ts";
import { ANALYSIS_TYPE } from "../../contract/workflows.ts";
import { useDialogs } from "../shared/dialog_host.tsx";

const ITEMS = [["details", FileSpreadsheet], ["pedigree", Network]] as const;

export function ProjectImportItems({ project }: { project: Project }): VNode {
  const open = useDialogs();
  const isMicrobiome = project.analysisType === ANALYSIS_TYPE.microbiome;
  const whyNot = useWhyNotRole(ROLE.analyst);
  return (
    <>
      {ITEMS.filter(([kind]) => kind !== "pedigree" || !isMicrobiome).map(([kind, icon]) => (
        <MenuItem
          key={kind}
          icon={icon}
          whyNot={whyNot}
          onClick={() => open(() => import("./ImportDialog.tsx"), { kind, project })}
        >
          Import {LISTS[kind].title}
        </MenuItem>
      ))}
    </>
  );
}

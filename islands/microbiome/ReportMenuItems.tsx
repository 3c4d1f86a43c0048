import { Printer } from "lucide-preact";
import type { VNode } from "preact";
import { MenuItem } from "../../components/Menu.tsx";
import { useRoleLevel } from "../../components/viewer.ts";
import type { Sample } from "../../contract/api/samples.ts";
import { REPORT_TYPE_KEYS, REPORT_TYPES } from "../../contract/microbiome.ts";
import { ROLE } from "../../contract/roles.ts";
import { refusal } from "../../contract/sample_rules.ts";
import { useQuery } from "../shared/use_query.ts";
import { useReport } from "./use_report.ts";

export function ReportMenuItems({ sample }: { sample: Sample }): VNode | null {
  const roleLevel = useRoleLevel();
  const { print } = useReport(sample);
  const passed = !refusal("printMicrobiome", sample.status, ROLE.owner);
  const { data } = useQuery("GET /microbiome_access", passed ? {} : null, { once: true });
  if (!passed || !data?.mayPrint) return null;
  const whyNot = refusal("printMicrobiome", sample.status, roleLevel)?.message;
  return (
    <>
      {REPORT_TYPE_KEYS.map((type) => (
        <MenuItem
          key={type}
          icon={Printer}
          hint="PDF"
          whyNot={whyNot}
          onClick={() => print(type)}
        >
          {REPORT_TYPES[type]}
        </MenuItem>
      ))}
    </>
  );
}

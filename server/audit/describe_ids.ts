import { firstFew } from "../../contract/format.ts";
import { roleName } from "../../contract/roles.ts";
import { ANALYSIS_TYPE, APPLICATION_KEYS, APPLICATIONS } from "../../contract/workflows.ts";
import { stepName } from "./step_name.ts";

/** Numbers that stand for a word. */
const SPELT: Record<string, (value: number) => string> = {
  roleLevel: roleName,
  earlierRoleLevel: roleName,
  analysisType: (value) => value === ANALYSIS_TYPE.somatic ? "somatic" : "germline",
  applications: (index) => APPLICATIONS[APPLICATION_KEYS[index]],
  step: (status) => stepName(status).toLowerCase(),
  referenceVersion: (value) => value.toString(16).padStart(8, "0"),
};

/** `sample 12 · variants 3, 4`. A list is cut after `limit` ids, and says so. */
export function describeIds(
  ids: Record<string, number | number[]>,
  objectEmail: string | null,
  limit = Infinity,
): string {
  return Object.entries(ids).map(([name, value]) => {
    const label = labelOf(name);
    const shown = firstFew([value].flat().map((one) => SPELT[name]?.(one) ?? one), limit) || "none";
    return `${label} ${shown}${name === "userId" && objectEmail ? ` (${objectEmail})` : ""}`;
  }).join(" · ");
}

function labelOf(name: string): string {
  // "role 2" would read as a level.
  if (name === "roleId") return "membership";
  return name.replace(/Id(s?)$|Level$/, "$1").replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);
}

import { formatCount } from "../formats/format_count.ts";
import type { InputFile } from "../formats/input_file.ts";
import { readPed } from "../formats/read_ped.ts";
import type { Contents } from "./file_report.ts";

export async function inspectPed(file: InputFile): Promise<Contents> {
  const { members, warnings } = await readPed(file);
  const facts = {
    individuals: members.length,
    families: new Set(members.map(({ family }) => family)).size,
    trios: members.filter(({ father, mother }) => father && mother).length,
    affected: members.filter(({ affected }) => affected).length,
  };
  const families = facts.families === 1 ? "1 family" : `${formatCount(facts.families)} families`;
  return {
    summary: [
      `${formatCount(facts.individuals, "individual")} in ${families}`,
      `${formatCount(facts.trios)} with both parents, ${formatCount(facts.affected)} affected`,
    ],
    facts,
    warnings: warnings.map((warning) => `${file.name}: ${warning}`),
  };
}

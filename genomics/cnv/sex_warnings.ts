import type { CnvAssessment } from "../../contract/cnv.ts";
import type { Sex, SexCall } from "./sex_chromosomes.ts";

/** What the reads alone leave in doubt about the normal copy number of X. */
export function sexWarnings({ sex, fromXAlone }: SexCall): string[] {
  if (!fromXAlone) return [];
  if (!sex) return ["The sex could not be told from the reads, so X is taken to have two copies."];
  const mimic = sex === "male" ? "a female who has lost" : "a male who has gained";
  return [
    `Taken as ${sex} from the depth on X alone; ${mimic} a copy of most targets on X looks the same. Check the patient's sex.`,
  ];
}

/** The warnings once the records are known: one that disagrees is named, and agreement settles the doubt. */
export function warningsGivenRecords(
  { inferredSex: sex, warnings }: Pick<CnvAssessment, "inferredSex" | "warnings">,
  recorded: Record<string, Sex | null>,
): string[] {
  const records = Object.keys(recorded).filter((name) => recorded[name]);
  if (!sex || records.length === 0) return warnings;
  const [doubt] = sexWarnings({ sex, fromXAlone: true });
  const others = warnings.filter((text) => text !== doubt);
  const against = records.filter((name) => recorded[name] !== sex);
  if (against.length === 0) return others;
  return [
    `Copy number on X and Y was called as for a ${sex}, by read depth, but the sex is ${
      recorded[against[0]]
    } in ${against.join(" and ")}. The record may be wrong, the sample swapped, or most of a sex ` +
    "chromosome lost or gained, which is then not listed as a CNV.",
    ...others,
  ];
}

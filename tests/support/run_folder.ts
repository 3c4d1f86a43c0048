import { mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { fastq } from "./small_lab.ts";

const SHEET = `[Header]
[Data]
Lane,Sample_ID,Sample_Name,index,Sample_Project
1,H1,,AAAA,Cardio
2,H1,,AAAA,Cardio
1,H2,blood,CCCC,Cardio
1,T1,blood,GGGG,Onco
1,H3,,TTTT,Cardio
`;

/**
 * Writes what bcl2fastq leaves of a run with two projects. H1 lacks its second lane and H3 all its files, H2 and T1
 * share a name, and Stray is not in the sheet.
 */
export function writeRunFolder(root: string): string {
  const calls = "Data/Intensities/BaseCalls";
  const pairs = ["Cardio/H1_S1", "Cardio/H2/blood_S2", "Onco/T1/blood_S3", "Stray_S9", "Undetermined_S0"];
  const files = [
    ["SampleSheet.csv", SHEET],
    ["RunInfo.xml", "<RunInfo/>"],
    [`${calls}/Reports/SampleSheet.csv`, "An older copy"],
    [`${calls}/L001/C1.1/s_1_1101.bcl`, "raw"],
    ["InterOp/QMetricsOut.bin", "raw"],
    ...pairs.flatMap((stem, index) =>
      ["R1", "R2"].map((read, mate) => [
        `${calls}/${stem}_L001_${read}_001.fastq`,
        fastq(30 + index, mate ? "GGCA" : "TGCC"),
      ])
    ),
  ];
  for (const [path, content] of files) {
    mkdirSync(dirname(`${root}/${path}`), { recursive: true });
    writeFileSync(`${root}/${path}`, content);
  }
  return root;
}

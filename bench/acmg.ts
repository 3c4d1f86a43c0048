// Compares the ACMG suggestion with ClinVar on BRCA1 and with ClinGen's expert panels, and times it.
// Usage: deno run -A bench/acmg.ts
import { cpuUsage } from "node:process";
import { combine, combinePlainly } from "../contract/acmg_points.ts";
import { CLASS_LABELS, CLASSES } from "../contract/classes.ts";
import type { Allele } from "../contract/effects.ts";
import { acmgSuggester } from "../genomics/acmg/acmg_suggester.ts";
import { readExpertPanels } from "../genomics/acmg/expert_panels.ts";
import { buildBrca1, calledPathogenic, compareWithClinvar } from "../genomics/acmg/measure_brca1.ts";
import { openAnnotator } from "../genomics/annotate/annotator.ts";
import { tempDir } from "../tests/support/temp_dir.ts";
import { printRow, startTable } from "./markdown_table.ts";

const CALLS = 100_000;

const share = (count: number, of: number): string => `${count} of ${of} (${(100 * count / of).toFixed(1)}%)`;
const cpuMilliseconds = (): number => (cpuUsage().user + cpuUsage().system) / 1000;

const panels = await readExpertPanels();
startTable("Combination", "Same class as the expert panel");
for (const [name, rule] of [["Plain points", combinePlainly], ["With the cautions", combine]] as const) {
  printRow(name, share(panels.filter((one) => rule(one.criteria).class === one.class).length, panels.length));
}

using dir = tempDir();
const whole = await buildBrca1(`${dir.path}/whole`, { clinvar: true, gnomad: true });
startTable(
  "ClinVar",
  "gnomAD slice",
  "Pathogenic truncating and splice, called 4 or 5",
  "Benign, called 4 or 5",
);
for (const clinvar of [true, false]) {
  for (const gnomad of [true, false]) {
    const reference = clinvar && gnomad
      ? whole
      : await buildBrca1(`${dir.path}/${clinvar}-${gnomad}`, { clinvar, gnomad });
    const { truncating, benign } = calledPathogenic(await compareWithClinvar(reference, whole));
    printRow(
      clinvar ? "Other variants' records" : "Not installed",
      gnomad ? "In" : "Out",
      share(truncating.called, truncating.of),
      share(benign.called, benign.of),
    );
  }
}

const compared = await compareWithClinvar(whole, whole);
startTable("ClinVar, down; suggested, across", ...CLASSES.map((value) => CLASS_LABELS[value]));
for (const value of CLASSES) {
  for (const [truncating, words] of [[true, "truncating or splice"], [false, "other"]] as const) {
    const rows = compared.filter((one) => one.clinvar === value && one.truncating === truncating);
    if (rows.length === 0) continue;
    printRow(
      `${CLASS_LABELS[value]}, ${words}`,
      ...CLASSES.map((to) => rows.filter((one) => one.suggested === to).length),
    );
  }
}

using annotator = await openAnnotator(whole);
const { contig, start, end } = annotator.genes!.transcriptsOf("BRCA1")[0];
const alleles = Array.from({ length: CALLS }, (_, index): Allele => {
  const position = start + Math.floor((end - start) * index / CALLS);
  const ref = annotator.genome.bases(contig, position, position);
  return { contig, position, ref, alt: "ACGT".replace(ref, "")[index % 3] };
});
const began = cpuMilliseconds();
const annotations = await annotator.annotate(alleles);
const annotated = cpuMilliseconds();
const suggest = acmgSuggester({ ...annotator, installed: whole.manifest.sources });
alleles.forEach((allele, index) => suggest(allele, annotations[index]));
const suggested = cpuMilliseconds();
const bytes = (values: unknown[]): string => `${Math.round(JSON.stringify(values).length / CALLS)} bytes`;
startTable(`${CALLS} substitutions across BRCA1`, "Whole annotation", "Of which ACMG");
printRow("CPU time", `${Math.round(annotated - began)} ms`, `${Math.round(suggested - annotated)} ms`);
printRow("JSON for each", bytes(annotations), bytes(annotations.map(({ acmg }) => acmg)));

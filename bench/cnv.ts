// Recall and false calls of the CNV caller on simulated counts: deno run -A bench/cnv.ts
import { measureCalling, type Trial } from "../genomics/simulate/cnv/measure_calling.ts";
import { printHeader, printRow } from "./markdown_table.ts";

const BASE: Trial = { seed: "bench", runs: 40, samples: 8, genes: 30, planted: { exons: 1, copies: 1 } };

const TRIALS: Record<string, Partial<Trial>> = {
  "One exon lost": {},
  "One exon lost, 5 samples": { samples: 5, runs: 64 },
  "One exon lost, 24 samples": { samples: 24, runs: 10 },
  "One exon lost, 3,600 targets": { genes: 300, runs: 12 },
  "One exon lost, overdispersion 10%": { overdispersion: 0.1 },
  "One exon lost, 100x": { depth: 100 },
  "Three exons lost, 100x": { depth: 100, planted: { exons: 3, copies: 1 } },
  "One exon lost from both copies": { planted: { exons: 1, copies: 0 } },
  "One exon gained": { planted: { exons: 1, copies: 3 } },
  "Three exons gained": { planted: { exons: 3, copies: 3 } },
};

printHeader("Planted", "Samples", "Found", "False calls a sample");
for (const [name, trial] of Object.entries(TRIALS)) {
  const { samples, recall, falsePerSample } = measureCalling({ ...BASE, ...trial });
  printRow(name, samples, `${(100 * recall).toFixed(1)}%`, falsePerSample.toFixed(2));
}

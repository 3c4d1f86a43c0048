import type { Application } from "./workflows.ts";

export interface Brand {
  name: string;
  /** Which of the three application identifiers it is. */
  application: "plain" | "ngs" | "ngs_demo";
  headline: string;
  pitch: string;
  /** The applications that it offers. */
  apps: readonly Application[];
}

const WITHOUT_SEARCH_APPS = ["gens", "comgens", "fastras", "genetify"] as const;
const RUN_TO_REPORT =
  "Upload a run's FASTQ files. Readout aligns them, checks their quality, and calls and annotates " +
  "the variants. A geneticist filters, classifies and signs out, and the PDF report is ready.";

/** Each has its own accent colour, in `routes/_shell/brands.css`. */
export const BRANDS = {
  default: {
    name: "Readout",
    application: "plain",
    headline: "From sequencer output to a signed-out report",
    pitch: RUN_TO_REPORT,
    apps: ["gens", "comgens", "exambrowser", "varexp", "fastras", "genetify"],
  },
  assay: {
    name: "Readout Assay",
    application: "plain",
    headline: "Your panel's reads in, a signed-out report out",
    pitch: "Each assay is a workflow with its own targets, quality thresholds and default filter. " +
      "Choose it, upload the run's FASTQ files, and review the variants that come back.",
    apps: WITHOUT_SEARCH_APPS,
  },
  ngs: {
    name: "Readout NGS",
    application: "ngs",
    headline: "NGS analysis and interpretation in one place",
    pitch: RUN_TO_REPORT,
    apps: WITHOUT_SEARCH_APPS,
  },
  demo: {
    name: "Readout NGS Demo",
    application: "ngs_demo",
    headline: "Try NGS analysis and interpretation",
    pitch: `${RUN_TO_REPORT} This site is for trying that out, so upload no patient's data.`,
    apps: WITHOUT_SEARCH_APPS,
  },
} as const satisfies Record<string, Brand>;

export type BrandKey = keyof typeof BRANDS;

export function isBrandKey(text: string): text is BrandKey {
  return Object.hasOwn(BRANDS, text);
}

/** The brand listed for a host name, or else the one that its first label names, as in `ngs.example.org`. */
export function brandOfHost(hostname: string, listed: ReadonlyMap<string, BrandKey>): BrandKey {
  const [label] = hostname.split(".");
  return listed.get(hostname) ?? (isBrandKey(label) ? label : "default");
}

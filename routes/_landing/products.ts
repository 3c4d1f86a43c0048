export interface Product {
  name: string;
  headline: string;
  pitch: string;
}

/** What the NGS brands present on pages of their own, by the module that a registration asks for. */
export const PRODUCTS = {
  fastgen: {
    name: "Fastgen",
    headline: "Tumour amplicon panels, from reads to report",
    pitch: "Upload the run's FASTQ files. Primers are clipped, low-frequency variants are called, " +
      "and the report names the hotspots that were read too thinly.",
  },
  vlassay: {
    name: "Partner assays",
    headline: "A partner's assay, analysed as it was designed",
    pitch: "Each assay is a workflow with its own targets, quality thresholds and default filter. " +
      "Choose it, upload the run's FASTQ files, and review the variants that come back.",
  },
} as const satisfies Record<string, Product>;

export type ProductKey = keyof typeof PRODUCTS;
export const PRODUCT_KEYS = Object.keys(PRODUCTS) as ProductKey[];

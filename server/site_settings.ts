import { z } from "zod";
import { type BrandKey, BRANDS, isBrandKey } from "../contract/brands.ts";

/** What the operator of an installation says of themselves. What is not set is not shown. */
export interface SiteSettings {
  brandsByHost: Map<string, BrandKey>;
  operator?: string;
  operatorAddress?: string;
  supportEmail?: string;
  aboutUrl?: string;
  newsUrl?: string;
  tutorialUrl?: string;
  sisterProduct?: { name: string; url: string };
  /** Markdown, in place of the default terms. */
  termsFile?: string;
  /** These workspaces print microbiome reports, as does the first, unless the administrator has said otherwise. */
  microbiomeReportWorkspaces: number[];
  /** Workspaces with an id below this keep microbiome metadata. */
  microbiomeMetadataBelow: number;
}

const Address = z.url({ protocol: /^https?$/, error: "expected an address that starts with https://" });

const BrandList = z.string().transform((text) =>
  text.split(",").map((pair) => pair.trim().toLowerCase().split("="))
)
  .refine(
    (pairs) => pairs.every(([host, brand = ""]) => host && isBrandKey(brand)),
    `expected host=brand pairs with commas between, the brand being one of ${Object.keys(BRANDS).join(", ")}`,
  );

export const SiteEnvironment = z.object({
  READOUT_BRANDS: BrandList.optional(),
  READOUT_OPERATOR: z.string().optional(),
  READOUT_OPERATOR_ADDRESS: z.string().optional(),
  READOUT_SUPPORT_EMAIL: z.string().regex(/^\S+@\S+$/, "expected an e-mail address").optional(),
  READOUT_ABOUT_URL: Address.optional(),
  READOUT_NEWS_URL: Address.optional(),
  READOUT_TUTORIAL_URL: Address.optional(),
  READOUT_SISTER_NAME: z.string().default("Our other product"),
  READOUT_SISTER_URL: Address.optional(),
  READOUT_TERMS_FILE: z.string().optional(),
  READOUT_MICROBIOME_REPORTS: z.string().regex(
    /^\d+(\s*,\s*\d+)*$/,
    "expected workspace ids with commas between",
  )
    .default("44"),
  READOUT_MICROBIOME_METADATA_BELOW: z.coerce.number().int().min(0).default(1000),
});

export function siteSettings(values: z.output<typeof SiteEnvironment>): SiteSettings {
  return {
    brandsByHost: new Map(values.READOUT_BRANDS as [string, BrandKey][] | undefined),
    operator: values.READOUT_OPERATOR,
    operatorAddress: values.READOUT_OPERATOR_ADDRESS,
    supportEmail: values.READOUT_SUPPORT_EMAIL,
    aboutUrl: values.READOUT_ABOUT_URL,
    newsUrl: values.READOUT_NEWS_URL,
    tutorialUrl: values.READOUT_TUTORIAL_URL,
    sisterProduct: values.READOUT_SISTER_URL
      ? { name: values.READOUT_SISTER_NAME, url: values.READOUT_SISTER_URL }
      : undefined,
    termsFile: values.READOUT_TERMS_FILE,
    microbiomeReportWorkspaces: values.READOUT_MICROBIOME_REPORTS.split(",").map(Number),
    microbiomeMetadataBelow: values.READOUT_MICROBIOME_METADATA_BELOW,
  };
}

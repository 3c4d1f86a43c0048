import { join, resolve } from "node:path";
import { z } from "zod";

export const StoreEnvironment = z.object({
  READOUT_SCRATCH: z.string().optional(),
  READOUT_S3_URL: z.url({ protocol: /^https?$/, error: "expected an address such as https://s3.example.org" })
    .refine((url) => !/[@?#]/.test(url), "expected an address without credentials or a query").optional(),
  READOUT_S3_BUCKET: z.string().regex(/^\w[\w.-]+$/, "expected the name of a bucket").optional(),
  READOUT_S3_ACCESS_KEY: z.string().optional(),
  READOUT_S3_SECRET_KEY: z.string().optional(),
  READOUT_S3_REGION: z.string().regex(/^[\w-]+$/, "expected a region such as eu-central-1").default(
    "us-east-1",
  ),
  READOUT_S3_PREFIX: z.string().regex(/^\w[\w.-]*(\/\w[\w.-]*)*\/?$/, "expected a prefix such as lab/readout")
    .optional(),
  READOUT_S3_ADDRESSING: z.enum(["path", "virtual"]).default("path"),
  READOUT_CACHE_GB: z.coerce.number().min(0).default(50),
});

export interface S3Settings {
  url: string;
  bucket: string;
  accessKey: string;
  secretKey: string;
  region: string;
  /** Empty, or ending in a slash. */
  prefix: string;
  addressing: "path" | "virtual";
}

export interface StoreSettings {
  scratchDir: string;
  /** Without it, files are kept in the data folder. */
  s3?: S3Settings;
  /** For local copies of objects. */
  cacheBytes: number;
}

const NEEDED = [
  "READOUT_S3_URL",
  "READOUT_S3_BUCKET",
  "READOUT_S3_ACCESS_KEY",
  "READOUT_S3_SECRET_KEY",
] as const;

export function storeSettings(
  values: z.infer<typeof StoreEnvironment> & { READOUT_DATA: string },
): StoreSettings {
  const [given, missing] = [NEEDED.find((name) => values[name]), NEEDED.find((name) => !values[name])];
  if (given && missing) throw new Error(`The setting ${missing} is missing: ${given} needs it.`);
  return {
    scratchDir: resolve(values.READOUT_SCRATCH ?? join(values.READOUT_DATA, "scratch")),
    cacheBytes: values.READOUT_CACHE_GB * 1e9,
    s3: given && {
      url: values.READOUT_S3_URL!,
      bucket: values.READOUT_S3_BUCKET!,
      accessKey: values.READOUT_S3_ACCESS_KEY!,
      secretKey: values.READOUT_S3_SECRET_KEY!,
      region: values.READOUT_S3_REGION,
      prefix: values.READOUT_S3_PREFIX?.replace(/\/?$/, "/") ?? "",
      addressing: values.READOUT_S3_ADDRESSING,
    },
  };
}

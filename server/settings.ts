import { availableParallelism } from "node:os";
import { resolve } from "node:path";
import { z } from "zod";
import type { Locale } from "../contract/format.ts";
import { SiteEnvironment, type SiteSettings, siteSettings } from "./site_settings.ts";
import { StoreEnvironment, type StoreSettings, storeSettings } from "./files/store_settings.ts";
import { JobEnvironment, type JobSettings, jobSettings } from "./jobs/job_settings.ts";
import {
  OperationsEnvironment,
  type OperationsSettings,
  operationsSettings,
} from "./operations/operations_settings.ts";

export interface Settings {
  dataDir: string;
  host: string;
  port: number;
  /** Without it the database is embedded, in the data folder. */
  databaseUrl?: string;
  /** Where users reach the portal. Read it through `publicUrl`. */
  publicUrl?: string;
  /** How many reverse proxies stand before the server, each adding to X-Forwarded-For. */
  proxies: number;
  /** Without it mail goes to the outbox. */
  smtpUrl?: string;
  mailFrom?: string;
  demo: boolean;
  admin: { email: string; password?: string };
  locale: Locale;
  site: SiteSettings;
  operations: OperationsSettings;
  jobs: JobSettings;
  store: StoreSettings;
  /** Cores for one analysis. */
  threads: number;
  /** MultiQC reports are made after each analysis, and not only when first opened. */
  prepareMultiqc: boolean;
  /** Called only for a workspace that has opted in. */
  genebeUrl: string;
  /** Euro per sample, named before a project is reanalysed. */
  reanalysisFee: number;
  /** The references whose ClinVar the server fetches once a month. */
  monthlyClinvar: string[];
  /** Where it fetches from, in place of the publisher. */
  mirror?: string;
}

function accepts(
  options: (value: string) => [string | undefined, Intl.DateTimeFormatOptions],
): (value: string) => boolean {
  return (value) => {
    try {
      return Boolean(new Intl.DateTimeFormat(...options(value)));
    } catch {
      return false;
    }
  };
}

const Environment = z.object({
  ...SiteEnvironment.shape,
  ...OperationsEnvironment.shape,
  ...JobEnvironment.shape,
  ...StoreEnvironment.shape,
  READOUT_DATA: z.string().default("./data"),
  HOST: z.string().default("127.0.0.1"),
  PORT: z.coerce.number().int().min(0).max(65535).default(8101),
  DATABASE_URL: z.string().regex(/^postgres(ql)?:\/\//, "expected postgres://user:password@host/database")
    .optional(),
  READOUT_PUBLIC_URL: z.url({
    protocol: /^https?$/,
    error: "expected an address such as https://lab.example.org",
  })
    .transform((address) => new URL(address).origin).optional(),
  READOUT_PROXIES: z.coerce.number().int().min(0).default(0),
  SMTP_URL: z.url({ protocol: /^smtps?$/, error: "expected smtp://user:password@host:port, or smtps://" })
    .optional(),
  READOUT_MAIL_FROM: z.string().regex(/\S@\S/, "expected an e-mail address").optional(),
  READOUT_DEMO: z.enum(["0", "1"]).default("1"),
  READOUT_ADMIN_EMAIL: z.string().regex(/^\S+@\S+$/, "expected an e-mail address").default(
    "admin@example.org",
  ),
  READOUT_ADMIN_PASSWORD: z.string().optional(),
  READOUT_LOCALE: z.string().refine(accepts((tag) => [tag, {}]), "expected a locale such as en-GB").default(
    "cs-CZ",
  ),
  READOUT_TIME_ZONE: z.string()
    .refine(accepts((timeZone) => [undefined, { timeZone }]), "expected a time zone such as Europe/Prague")
    .default(() => Intl.DateTimeFormat().resolvedOptions().timeZone),
  READOUT_REANALYSIS_FEE: z.coerce.number().min(0).default(5),
  READOUT_GENEBE_URL: z.url({ protocol: /^https?$/, error: "expected an http or https address" })
    .default("https://api.genebe.net/cloud/api-public/v1/variants"),
  READOUT_MONTHLY_CLINVAR: z.string()
    .regex(/^[^\s,/]+(\s*,\s*[^\s,/]+)*$/, "expected the names of references, such as grch38").optional(),
  READOUT_MIRROR: z.url({ protocol: /^https?$/, error: "expected an http or https address" }).optional(),
  READOUT_PREPARE_MULTIQC: z.enum(["0", "1"]).default("1"),
  READOUT_THREADS: z.coerce.number().int().min(1).default(availableParallelism),
});

/** The start of every link in a mail. It never comes from a request, whose Host header anyone can write. */
export function publicUrl({ publicUrl, host, port }: Settings): string {
  return publicUrl ?? `http://${host.includes(":") ? `[${host}]` : host}:${port}`;
}

export function isHttps(settings: Settings): boolean {
  return publicUrl(settings).startsWith("https:");
}

export function readSettings(environment: Record<string, string>): Settings {
  const parsed = Environment.safeParse(
    Object.fromEntries(Object.entries(environment).filter(([, value]) => value)),
  );
  if (!parsed.success) {
    const [{ path, message }] = parsed.error.issues;
    throw new Error(`The setting ${path.join(".")} is not valid: ${message}.`);
  }
  const values = parsed.data;
  return {
    dataDir: resolve(values.READOUT_DATA),
    host: values.HOST,
    port: values.PORT,
    databaseUrl: values.DATABASE_URL,
    publicUrl: values.READOUT_PUBLIC_URL,
    proxies: values.READOUT_PROXIES,
    smtpUrl: values.SMTP_URL,
    mailFrom: values.READOUT_MAIL_FROM,
    demo: values.READOUT_DEMO === "1",
    admin: { email: values.READOUT_ADMIN_EMAIL, password: values.READOUT_ADMIN_PASSWORD },
    locale: { numbers: values.READOUT_LOCALE, timeZone: values.READOUT_TIME_ZONE },
    site: siteSettings(values),
    operations: operationsSettings(values),
    jobs: jobSettings(values),
    store: storeSettings(values),
    threads: values.READOUT_THREADS,
    prepareMultiqc: values.READOUT_PREPARE_MULTIQC === "1",
    genebeUrl: values.READOUT_GENEBE_URL,
    reanalysisFee: values.READOUT_REANALYSIS_FEE,
    monthlyClinvar: values.READOUT_MONTHLY_CLINVAR?.split(/\s*,\s*/) ?? [],
    mirror: values.READOUT_MIRROR,
  };
}

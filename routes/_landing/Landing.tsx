import {
  ArrowRight,
  BookOpen,
  CirclePlay,
  Database,
  Dna,
  FileCheck,
  type LucideIcon,
  Mail,
  RefreshCw,
  ScanSearch,
  ShieldCheck,
  Upload,
} from "lucide-preact";
import type { VNode } from "preact";
import { useContext } from "react";
import { useProfile } from "../../components/viewer.ts";
import { BRANDS } from "../../contract/brands.ts";
import { PageContext } from "../../server/web/page.tsx";
import { Illustration } from "./Illustration.tsx";
import { PRODUCT_KEYS, type ProductKey, PRODUCTS } from "./products.ts";

const FEATURES: [LucideIcon, string, string][] = [
  [
    Upload,
    "Upload panel data as FASTQ",
    "Drop a run's folder. Files pair up into samples, resume after a lost connection, and are verified by checksum.",
  ],
  [
    ShieldCheck,
    "Automatic quality control",
    "Picard and MultiQC metrics for every sample, held against your own thresholds.",
  ],
  [
    Dna,
    "Variant calling and annotation",
    "Germline and somatic variants and CNVs, with HGVS on every transcript, ClinVar, gnomAD and an ACMG suggestion.",
  ],
  [
    ScanSearch,
    "Low-coverage notifications",
    "Every under-covered range, down to gene and exon, on screen and in the report.",
  ],
  [
    Database,
    "Your own database",
    "Patients, pedigrees and each earlier decision, beside the variant when it turns up again.",
  ],
  [
    RefreshCw,
    "Annotation updates",
    "Each ClinVar release re-annotates your samples and lists the patients it affects. Signed reports stay as signed.",
  ],
  [
    FileCheck,
    "One-click reports",
    "A sign-out freezes the result, and its PDF stays exactly as it was signed.",
  ],
];

/** The front page. Sign-in and registration open as dialogs over it. */
export function Landing({ product }: { product?: ProductKey }): VNode {
  const { brand, site } = useContext(PageContext);
  const { headline, pitch } = product ? PRODUCTS[product] : BRANDS[brand];
  const view = product ? `&view=${product}` : "";
  return (
    <div class="landing">
      <section class="hero">
        <div class="stack loose">
          {product && <strong class="toned" data-tone="accent">{PRODUCTS[product].name}</strong>}
          <h1>{headline}</h1>
          <p class="soft">{pitch}</p>
          <div class="row wrap">
            {useProfile()
              ? (
                <>
                  <a class="button" data-variant="primary" href="/pro">Open your projects</a>
                  <a class="button" href="/dashboard">Dashboard</a>
                </>
              )
              : (
                <>
                  <a class="button" data-variant="primary" href={`/welcome?dialog=sign-in${view}`}>Sign-In</a>
                  <a class="button" href={`/welcome?dialog=register${view}`}>Register</a>
                </>
              )}
            {product && <a class="button" data-variant="plain" href="/welcome">Back</a>}
          </div>
          {!product && BRANDS[brand].application !== "plain" && (
            <nav class="row wrap products" aria-label="Products">
              {PRODUCT_KEYS.map((key) => (
                <a key={key} class="row tight" href={`/welcome?view=${key}`}>
                  {PRODUCTS[key].name} <ArrowRight size={14} />
                </a>
              ))}
            </nav>
          )}
        </div>
        <Illustration />
      </section>
      <ul class="plain-list features">
        {FEATURES.map(([Icon, title, text]) => (
          <li key={title}>
            <Icon size={18} />
            <h2>{title}</h2>
            <p class="soft">{text}</p>
          </li>
        ))}
        <li class="help">
          <a class="row" href="/guide/user-guide">
            <BookOpen size={16} /> Read the user guide
          </a>
          {site.tutorialUrl && (
            <a class="row" href={site.tutorialUrl} rel="noreferrer">
              <CirclePlay size={16} /> Watch the video tutorial
            </a>
          )}
          {site.supportEmail && (
            <a class="row" href={`mailto:${site.supportEmail}`}>
              <Mail size={16} /> {site.supportEmail}
            </a>
          )}
        </li>
      </ul>
    </div>
  );
}

import { createContext, useContext } from "react";
import type { Family } from "../../contract/api/families.ts";
import type { Project } from "../../contract/api/projects.ts";
import type { Sample } from "../../contract/api/samples.ts";
import type { VariantRow } from "../../contract/api/variants.ts";
import type { CnvFinding } from "../../contract/cnv_findings.ts";
import type { SourceKind } from "../../contract/reference.ts";
import type { SampleAction } from "../../contract/sample_rules.ts";
import type { Ranking } from "../phenotype/use_ranking.ts";
import type { Ticks } from "../shared/use_ticks.ts";
import type { DecisionQueue } from "./decision_queue.ts";

export type ClassSlot = "A" | "B";

export type ReviewDialog =
  | { kind: "class"; row: VariantRow; tab: ClassSlot | "tier" | "comment" | "history" }
  | { kind: "transcripts" | "predictors" | "acmg" | "genebe"; row: VariantRow }
  | { kind: "frequency"; row: VariantRow; among: "project" | "somatic" | "germline" }
  | { kind: "signOut"; withVariants: boolean }
  | { kind: "signOutHistory" | "export" | "why" | "keys" | "hpo" | "panels" };

/** What every part of the workbench shares. */
export interface Review {
  /** Those whose proband or tumour is among the samples. */
  families: Family[];
  project: Project;
  samples: Sample[];
  /** Why the action is not open to this user on the samples shown. */
  whyNot(action: SampleAction): string | undefined;
  /** Whether the row's sample was annotated without that source. */
  lacks(row: Pick<VariantRow, "sampleId">, kind: SourceKind): boolean;
  queue: DecisionQueue;
  ranking: Ranking;
  cnvTicks: Ticks<CnvFinding>;
  open(dialog: ReviewDialog): void;
  /** Opens the genome browser on a call. */
  showReads(row: VariantRow): void;
  /** Opens the detail pane on a call, or closes it. */
  focus(row?: Pick<VariantRow, "sampleId" | "variantId">): void;
}

export const ReviewContext = createContext<Review>(undefined as never);

export function useReview(): Review {
  return useContext(ReviewContext);
}

import { z } from "zod";

export const ClinvarRecord = z.object({
  variationId: z.number().optional(),
  alleleId: z.number().optional(),
  /**
   * 1 benign to 5 pathogenic; 0 for conflicts and for terms outside that scale. A compound takes its higher
   * term, so that no filter hides it: `Pathogenic/Likely pathogenic` is 5, `Benign/Likely benign` 2.
   */
  value: z.number(),
  /** ClinVar's own words, readable: `Pathogenic/Likely pathogenic`. */
  significance: z.string(),
  stars: z.number(),
  reviewStatus: z.string(),
  conflicting: z.boolean(),
  /** The submissions behind a conflict. */
  conflicts: z.array(z.object({ significance: z.string(), value: z.number(), count: z.number() })),
  conditions: z.array(z.string()),
  /** Every term behind `value` is a low-penetrance one. */
  lowPenetrance: z.boolean().optional(),
  /** The somatic classification: `Likely oncogenic`. */
  oncogenicity: z.string().optional(),
  /** Further, less reviewed records on the same allele. */
  others: z.array(
    z.object({
      variationId: z.number().optional(),
      significance: z.string(),
      value: z.number(),
      stars: z.number(),
    }),
  ).optional(),
});
export type ClinvarRecord = z.infer<typeof ClinvarRecord>;

/** Exomes and genomes together. The counts are absent where a file gives only frequencies. */
export const GnomadFrequency = z.object({
  /** The highest frequency among the large populations with enough alleles, or the overall one if higher. */
  maxAf: z.number(),
  /** gnomAD's code, as `nfe`; `all` for the overall frequency. */
  population: z.string(),
  alleleCount: z.number().optional(),
  alleleNumber: z.number().optional(),
  homozygotes: z.number().optional(),
  /** Each population that carries the allele, founder populations included. */
  populations: z.array(
    z.object({ population: z.string(), alleleCount: z.number(), alleleNumber: z.number() }),
  )
    .optional(),
});
export type GnomadFrequency = z.infer<typeof GnomadFrequency>;

/** gnomAD lists the allele, but gives no frequency to rely on. This is neither "absent" nor "common". */
export const GnomadDoubt = z.object({
  reason: z.enum(["filtered", "few_alleles"]),
  filters: z.array(z.string()),
  alleleCount: z.number().optional(),
  alleleNumber: z.number().optional(),
});
export type GnomadDoubt = z.infer<typeof GnomadDoubt>;

export const PREDICTOR_GROUPS = { metascore: 6, function: 3, conservation: 2 } as const;

/** Where transcripts differ, the most damaging value, which is the one that dbNSFP ranks. */
export const Predictor = z.object({
  name: z.string(),
  group: z.literal([6, 3, 2]),
  score: z.number().optional(),
  /** 0 to 1 among all of dbNSFP's variants; higher is more damaging for every predictor. */
  rankScore: z.number().optional(),
  /** The predictor's own code, as `D`. */
  rawPrediction: z.string().optional(),
  prediction: z.enum(["damaging", "uncertain", "tolerated"]).optional(),
});
export type Predictor = z.infer<typeof Predictor>;

export const INHERITANCE_MODES = ["AD", "AR", "SD", "XL", "XLD", "XLR", "YL", "MT"] as const;
export type InheritanceMode = typeof INHERITANCE_MODES[number];

/** Strongest first. */
export const VALIDITIES = [
  "definitive",
  "strong",
  "moderate",
  "supportive",
  "limited",
  "animal model only",
  "disputed",
  "refuted",
  "no known disease relationship",
] as const;
export type Validity = typeof VALIDITIES[number];

export const GeneSummary = z.object({
  gene: z.string(),
  /** Over the gene's diseases in HPO, and those that ClinGen or GenCC rate above limited. */
  inheritance: z.array(z.enum(INHERITANCE_MODES)),
  /** HPO links the gene to an OMIM disease. Absent where HPO's genes are not installed. */
  omimMorbid: z.boolean().optional(),
  pLI: z.number().optional(),
  loeuf: z.number().optional(),
  missenseZ: z.number().optional(),
  /** ClinGen's scores: 0 no evidence to 3 sufficient; 30 recessive; 40 sensitivity unlikely. */
  haploinsufficiency: z.number().optional(),
  triplosensitivity: z.number().optional(),
  /** The strongest over the gene's diseases. */
  validity: z.enum(VALIDITIES).optional(),
});
export type GeneSummary = z.infer<typeof GeneSummary>;

export const GeneDisease = z.object({
  /** As `OMIM:604370` or `MONDO:0011450`. */
  id: z.string(),
  name: z.string().optional(),
  inheritance: z.array(z.enum(INHERITANCE_MODES)),
  validity: z.enum(VALIDITIES).optional(),
  /** `HPO`, `ClinGen`, or a GenCC submitter. */
  source: z.string(),
});
export type GeneDisease = z.infer<typeof GeneDisease>;

/** What the reference's sources hold on an allele. Its manifest tells "no entry" from "not installed". */
export const Evidence = z.object({
  clinvar: ClinvarRecord.optional(),
  /** At most one of these three is present. */
  gnomad: GnomadFrequency.optional(),
  gnomadDoubt: GnomadDoubt.optional(),
  /** The installed files hold nothing near the site, so they do not show the allele to be absent. */
  gnomadUncovered: z.literal(true).optional(),
  /** As `rs80357906`; ClinVar's, where dbSNP gives none. */
  dbsnp: z.string().optional(),
  cosmic: z.string().optional(),
  predictors: z.array(Predictor).optional(),
  /** REVEL's score, as among `predictors`. */
  revel: z.number().optional(),
  /** As `17q21.31`. */
  cytoband: z.string().optional(),
  /** For each gene in reach that a source knows. */
  geneFacts: z.array(GeneSummary).optional(),
});
export type Evidence = z.infer<typeof Evidence>;

import { z } from "zod";
import { CLASSES, MAX_CLASS_NOTE, MAX_COMMENT, NO_CLASS } from "../classes.ts";
import { ROLE } from "../roles.ts";
import { AMP_TIERS, MAX_TIER_NOTE, TIER_CHOICES } from "../tiers.ts";
import { Done, type Endpoints, Id, Moment, Nothing, text, WholeNumber } from "./endpoint.ts";
import { decimal, maybe, Switch } from "./lenient.ts";

/** What the workspace has decided of a variant, for germline or for somatic samples. */
export const Interpretation = z.object({
  classA: z.number().nullable(),
  classAUser: z.string().nullable(),
  classANote: z.string().nullable(),
  classB: z.number().nullable(),
  classBUser: z.string().nullable(),
  classBNote: z.string().nullable(),
  tier: z.enum(AMP_TIERS).nullable().describe("The AMP/ASCO/CAP tier and level; only in somatic samples"),
  tierUser: z.string().nullable(),
  tierNote: z.string().nullable(),
  comment: z.string().nullable(),
  classVersion: z.number().describe("0 until the first change. Send it back with a change."),
});
export type Interpretation = z.infer<typeof Interpretation>;

/** The interpretation as one change left it. */
export const ClassChange = z.object({
  ...Interpretation.shape,
  classALabel: z.string(),
  classBLabel: z.string(),
  changed: z.array(z.enum(["classA", "classB", "tier", "comment"])),
  userName: z.string(),
  made: Moment,
});
export type ClassChange = z.infer<typeof ClassChange>;

export const PartnerClass = z.object({
  workspace: z.string(),
  ...Interpretation.pick({ classA: true, classANote: true, classB: true, classBNote: true }).shape,
  userA: z.string().nullable(),
  userB: z.string().nullable(),
  partnerClassA: z.string(),
  partnerClassB: z.string(),
  made: Moment,
});
export type PartnerClass = z.infer<typeof PartnerClass>;

/** Either tells germline from somatic. Both may be left out where only one kind of sample has the variant. */
export const VariantContext = z.object({
  sampleId: maybe(Id),
  analysisType: maybe(decimal(z.number().int().min(1).max(2))),
});
export type VariantContext = z.infer<typeof VariantContext>;

const VALUES: number[] = [NO_CLASS, ...CLASSES];
const ClassValue = maybe(
  decimal(z.number().refine((value) => VALUES.includes(value), "expected 1 to 5, or -1")),
)
  .describe("1 benign to 5 pathogenic; -1 clears the class. Left out, it stays.");

const Decision = z.object({
  classValueA: ClassValue,
  descriptionA: maybe(text(MAX_CLASS_NOTE)),
  classValueB: ClassValue,
  descriptionB: maybe(text(MAX_CLASS_NOTE)),
  tier: maybe(z.enum(TIER_CHOICES)).describe("Only in somatic samples; none clears it. Left out, it stays."),
  tierNote: maybe(text(MAX_TIER_NOTE)),
  comment: text(MAX_COMMENT).nullish().describe("Empty text clears it. Left out, it stays."),
});
export type Decision = z.infer<typeof Decision>;

const SeenVariant = z.object({
  variantId: Id,
  classVersion: maybe(WholeNumber).describe(
    "The version that the caller saw. A change to what someone else has changed since is refused with 409.",
  ),
});
export type SeenVariant = z.infer<typeof SeenVariant>;

const Interpreted = z.object({
  variantId: z.number(),
  changed: z.boolean().describe("False if it was so already"),
  ...Interpretation.shape,
});
export type Interpreted = z.infer<typeof Interpreted>;

export const classesApi = {
  "GET /change_interpretation": {
    summary: "A variant's classes, tier and comment, with its history (hist) or the partners' classes (part)",
    access: ROLE.viewer,
    input: z.object({
      variantId: Id,
      what: maybe(z.enum(["desc", "hist", "part"])),
      ...VariantContext.shape,
    }),
    output: z.object({
      ...Interpretation.shape,
      classHistory: z.array(ClassChange).nullable().describe("Latest first"),
      partnerClasses: z.array(PartnerClass).nullable(),
      sharing: z.boolean().describe("Partners' classes show only while this workspace shares its own"),
    }),
  },
  "POST /change_interpretation": {
    summary: "Change a variant's class A, class B, tier or comment",
    access: ROLE.analyst,
    input: z.object({ ...SeenVariant.shape, ...Decision.shape, ...VariantContext.shape }),
    output: z.object({ ...Done.shape, ...Interpreted.shape }),
  },
  "POST /change_interpretations": {
    summary: "Make one change to several variants: to all of them, or to none",
    access: ROLE.analyst,
    input: z.object({
      variants: z.array(SeenVariant).min(1).max(1000),
      ...Decision.shape,
      ...VariantContext.shape,
    }),
    output: z.object({ ...Done.shape, variants: z.array(Interpreted) }),
  },
  "GET /partner_sharing": {
    summary: "Whether the workspace shares its classes with partners",
    access: ROLE.viewer,
    input: Nothing,
    output: z.object({ sharing: z.boolean() }),
  },
  "POST /partner_sharing": {
    summary: "Share classes, their descriptions and authors with the other workspaces that do, or stop",
    access: ROLE.owner,
    notInTrial: ({ sharing }) => sharing === true,
    input: z.object({ sharing: Switch }),
    output: z.object({ ...Done.shape, sharing: z.boolean() }),
  },
} satisfies Endpoints;

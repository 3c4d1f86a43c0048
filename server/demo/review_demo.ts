import { setTimeout } from "node:timers/promises";
import { VariantQuery } from "../../contract/api/variant_query.ts";
import { refusal } from "../../contract/sample_rules.ts";
import { isRunning } from "../../contract/statuses.ts";
import { ANALYSIS_TYPE } from "../../contract/workflows.ts";
import type { Actor } from "../accounts/actor.ts";
import { recordEvent } from "../audit/record_event.ts";
import { chooseNormal } from "../biomarkers/choose_controls.ts";
import { changeClasses } from "../classes/change_classes.ts";
import { readCnvAssessment } from "../cnv/read_cnv_assessment.ts";
import { builtInDefault } from "../filters/built_in_filters.ts";
import { markSample } from "../sample_details/mark_sample.ts";
import { readSampleDetails } from "../sample_details/read_sample_details.ts";
import { saveSampleDetails } from "../sample_details/save_sample_details.ts";
import { passQc } from "../samples/pass_qc.ts";
import type { Services } from "../services.ts";
import { signOut } from "../sign_out/sign_out.ts";
import { preselect } from "../variants/preselect.ts";
import { queryVariants } from "../variants/query_variants.ts";

type Step = (services: Services, actor: Actor, sampleId: number, signal: AbortSignal) => Promise<unknown>;

const POLL_MS = 1000;
const PATHOGENIC = 5;

/** DEMO-01 is left for the newcomer, and DEMO-06 with its quality warning. */
const STEPS: Record<string, Step[]> = {
  "DEMO-03": [pass],
  "DEMO-04": [pass],
  "DEMO-05": [(services, actor, sampleId) => markSample(services, actor, { sampleId, statim: true })],
  "DEMO-02": [pass, copyNumberAssessed, signFinding],
  "TRIO-SON": [pass],
  "DEMO-T1": [compareWith("DEMO-N1"), pass],
  "DEMO-T2": [compareWith("DEMO-N1")],
  "DEMO-A1": [pass],
  "GUT-01": [pass],
  "GUT-02": [pass],
  "GUT-03": [pass],
};

/** Takes some of the demo's samples further, each when its analysis has ended, as a user would. */
export async function reviewDemo(services: Services, actor: Actor, signal: AbortSignal): Promise<void> {
  for (const [name, steps] of Object.entries(STEPS)) {
    const sampleId = await analysed(services, actor, name, signal);
    if (sampleId === undefined) continue;
    for (const step of steps) {
      signal.throwIfAborted();
      await step(services, actor, sampleId, signal);
    }
  }
  await recordEvent(services.db, actor, "demo.review");
}

/** Nothing for a sample that has failed, or that a user has removed. */
async function analysed(
  { db }: Services,
  actor: Actor,
  name: string,
  signal: AbortSignal,
): Promise<number | undefined> {
  while (true) {
    const sample = await db.selectFrom("samples as s").innerJoin("projects as p", "p.id", "s.projectId")
      .select(["s.id", "s.status"]).where("s.workspaceId", "=", actor.workspaceId)
      .where("p.synthetic", "=", true).where("s.name", "=", name).orderBy("s.id").executeTakeFirst();
    if (!sample) return undefined;
    if (!isRunning(sample.status)) {
      return refusal("readResults", sample.status, actor.roleLevel) ? undefined : sample.id;
    }
    await setTimeout(POLL_MS, undefined, { signal });
  }
}

async function pass({ db }: Services, actor: Actor, sampleId: number): Promise<void> {
  const { status } = await readSampleDetails(db, actor, sampleId);
  if (!refusal("passQc", status, actor.roleLevel)) await passQc(db, actor, sampleId);
}

async function copyNumberAssessed(
  { db }: Services,
  _: Actor,
  sampleId: number,
  signal: AbortSignal,
): Promise<void> {
  while ((await readCnvAssessment(db, sampleId)).pending) await setTimeout(POLL_MS, undefined, { signal });
}

function compareWith(normal: string): Step {
  return async (services, actor, sampleId, signal) => {
    const normalId = await analysed(services, actor, normal, signal);
    if (normalId) await chooseNormal(services, actor, sampleId, normalId);
  };
}

/** Signs the variant of the suspected gene that ClinVar rates highest. */
async function signFinding(services: Services, actor: Actor, sampleId: number): Promise<void> {
  const { db } = services;
  const { status, resultInterpretation } = await readSampleDetails(db, actor, sampleId);
  if (refusal("signOut", status, actor.roleLevel)) return;
  const query = VariantQuery.parse({ sampleId, searchField: "gene", searchText: "FAUX1" });
  const { variants: [{ variantId, gene, hgvsc }] } = await queryVariants(db, actor, query);
  await changeClasses(db, actor, [{ variantId }], {
    sampleId,
    classValueA: PATHOGENIC,
    descriptionA: "Demo: a frameshift in a gene whose loss causes the suspected disease.",
  });
  await preselect(db, actor, { sampleId, variantIds: [variantId] });
  await saveSampleDetails(services, actor, {
    sampleId,
    resultInterpretation: resultInterpretation ??
      `Demo text. The heterozygous variant ${hgvsc} in ${gene} explains the findings of this made-up patient.`,
  });
  await markSample(services, actor, { sampleId });
  const filter = { filterId: builtInDefault(ANALYSIS_TYPE.germline) };
  await signOut(services, actor, { sampleId, variantIds: [variantId], filter });
}

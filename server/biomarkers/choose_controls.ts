import { STATUS } from "../../contract/statuses.ts";
import type { Actor } from "../accounts/actor.ts";
import { recordEvent } from "../audit/record_event.ts";
import type { Db } from "../db/database.ts";
import { Refused } from "../errors.ts";
import { setMembers } from "../families/set_members.ts";
import { findSample, lockSample } from "../samples/find_sample.ts";
import type { Services } from "../services.ts";
import { readBiomarkers } from "./read_biomarkers.ts";
import { noBiomarkers } from "./sample_biomarkers.ts";
import { updateMsiScores } from "./update_scores.ts";
import { areOtherPatients, type MsiSample, workflowSamples } from "./workflow_samples.ts";

/** Pairs a tumour with its matched normal and scores it against that, or with null against the baseline. */
export async function chooseNormal(
  services: Services,
  actor: Actor,
  sampleId: number,
  normalId: number | null,
): Promise<void> {
  await services.db.transaction().execute(async (trx) => {
    const { own, all } = await lockMeasured(trx, actor, sampleId);
    if (own.status === STATUS.signedOut) {
      throw new Refused("conflict", `${own.sampleName} is signed out. Reset the sign-out to change its MSI.`);
    }
    if (normalId !== null) {
      const { name } = await findSample(trx, actor, normalId);
      const fault = normalFault(own, all.find((sample) => sample.sampleId === normalId), name);
      if (fault) throw new Refused("invalid", fault);
    }
    await setMembers(
      trx,
      services.jobs,
      actor,
      { sampleId, kind: "pair" },
      normalId === null ? [] : [normalId],
    );
  });
  await updateMsiScores(services, sampleId);
}

/** Adds a stable sample to its workflow's baseline or takes it out, and scores the samples that rely on it. */
export async function markBaseline(
  services: Services,
  actor: Actor,
  sampleId: number,
  inBaseline: boolean,
): Promise<void> {
  await services.db.transaction().execute(async (trx) => {
    const { own } = await lockMeasured(trx, actor, sampleId);
    if (inBaseline === own.inBaseline) return;
    const { msi } = (await readBiomarkers(trx, sampleId))!;
    if (inBaseline && msi.status === "scored" && msi.verdict === "unstable") {
      throw new Refused("conflict", `${own.sampleName} is unstable, so it cannot be part of the baseline.`);
    }
    await trx.insertInto("msiChoices").values({ sampleId, inBaseline })
      .onConflict((conflict) => conflict.column("sampleId").doUpdateSet({ inBaseline })).execute();
    await recordEvent(trx, actor, inBaseline ? "msi.add_to_baseline" : "msi.remove_from_baseline", {
      sampleId,
    });
  });
  await updateMsiScores(services, sampleId);
}

async function lockMeasured(
  trx: Db,
  actor: Actor,
  sampleId: number,
): Promise<{ own: MsiSample; all: MsiSample[] }> {
  const { name } = await lockSample(trx, actor, sampleId, "readResults");
  const all = await workflowSamples(trx, sampleId);
  const own = all.find((sample) => sample.sampleId === sampleId);
  if (!own) throw noBiomarkers(name);
  return { own, all };
}

function normalFault(tumour: MsiSample, normal: MsiSample | undefined, name: string): string | undefined {
  if (normal === tumour) return "A sample cannot be its own normal. Choose another.";
  if (!normal) {
    return `${name} has no analysed reads on the tumour's workflow. Analyse it on that workflow first.`;
  }
  if (!areOtherPatients(tumour, normal)) return undefined;
  return `${name} is of another patient than ${tumour.sampleName}. Choose the patient's own normal, or use the baseline.`;
}

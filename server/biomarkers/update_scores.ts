import { STATUS } from "../../contract/statuses.ts";
import type { MsiScoring } from "../../genomics/repeats/score_msi.ts";
import { recordEvent } from "../audit/record_event.ts";
import { type Db, jsonb } from "../db/database.ts";
import { runTask } from "../jobs/run_task.ts";
import type { Services } from "../services.ts";
import type { ScoringGroup } from "./biomarkers_task.ts";
import { type Comparison, comparisonOf, type MsiSample, workflowSamples } from "./workflow_samples.ts";
import { log } from "../log.ts";

type Due = Comparison & { tumour: MsiSample };

/** Scores each sample of this sample's workflow whose normal or baseline has changed, unless it is signed out. */
export async function updateMsiScores({ db, store }: Services, sampleId: number): Promise<void> {
  const all = await workflowSamples(db, sampleId);
  const due = all.map((tumour): Due => ({ tumour, ...comparisonOf(tumour, all) }))
    .filter(({ tumour, madeFrom }) => tumour.status !== STATUS.signedOut && tumour.madeFrom !== madeFrom);
  for (const each of due) if (each.controls.length === 0) await storeScore(db, each);

  const scorable = due.filter(({ controls }) => controls.length > 0);
  const groups = await Promise.all(
    [...Map.groupBy(scorable, ({ madeFrom }) => madeFrom).values()].map(async (
      group,
    ): Promise<ScoringGroup> => ({
      against: group[0].against,
      controls: await Promise.all(group[0].controls.map(({ key }) => store.localPath(key))),
      tumours: await Promise.all(
        group.map(async ({ tumour }) => ({
          sampleId: tumour.sampleId,
          path: await store.localPath(tumour.key),
        })),
      ),
    })),
  );
  if (groups.length === 0) return;
  await runTask("biomarkers", groups, {
    onEvent: (scoring) =>
      storeScore(db, due.find(({ tumour }) => tumour.sampleId === scoring.sampleId)!, scoring),
  });
}

/** The analysis itself has succeeded. If this fails, the sample's popup says that it is unscored, and offers to score it. */
export async function scoreMsiAfterAnalysis(services: Services, sampleId: number): Promise<void> {
  try {
    await updateMsiScores(services, sampleId);
  } catch (error) {
    log.error("MSI could not be scored after an analysis.", { sampleId, error });
  }
}

/** Without a scoring, takes the earlier score away. */
function storeScore(db: Db, { tumour, controls, madeFrom }: Due, scoring?: MsiScoring): Promise<void> {
  const { sampleId, fileId, workspaceId } = tumour;
  return db.transaction().execute(async (trx) => {
    await trx.selectFrom("samples").select("id").where("id", "=", sampleId).forUpdate().execute();
    // While it was scored, it may have been signed out, analysed again or given another control.
    const all = await workflowSamples(trx, sampleId);
    const now = all.find((sample) => sample.fileId === fileId);
    if (!now || now.status === STATUS.signedOut || now.madeFrom === madeFrom) return;
    if (comparisonOf(now, all).madeFrom !== madeFrom) return;

    // An annotation update may have given it another call set.
    const { callSetId } = now;
    await trx.deleteFrom("msiScores").where("callSetId", "=", callSetId).execute();
    if (scoring) {
      await trx.insertInto("msiScores")
        .values({ callSetId, madeFrom, result: jsonb(scoring.result), sites: jsonb(scoring.sites) })
        .execute();
    }
    await recordEvent(trx, { workspaceId }, scoring ? "msi.score" : "msi.drop_score", {
      sampleId,
      ...scoring && { sampleIds: controls.map((control) => control.sampleId) },
    });
  });
}

import { refusal } from "../../contract/sample_rules.ts";
import type { Actor } from "../accounts/actor.ts";
import { recordEvent } from "../audit/record_event.ts";
import { requestCnv } from "../cnv/run_cnv_job.ts";
import { deleteAndPurge } from "../files/purge.ts";
import { dropUnfinishedUploads } from "../files/unfinished_uploads.ts";
import { lockProject } from "../projects/find_project.ts";
import { dropMultiqc } from "../quality/multiqc_reports.ts";
import type { Services } from "../services.ts";
import { deleteSamples } from "./delete_samples.ts";
import { wasEverSignedOut } from "./ever_signed_out.ts";
import { findSample, lockSample, refuse } from "./find_sample.ts";
import { sampleOf } from "./place_input.ts";
import { sampleInputs } from "./sample_inputs.ts";

/** Removes a sample with all that is its own, and returns its project's id. */
export async function removeSample(
  services: Services,
  actor: Actor,
  sampleId: number,
  withResults = false,
): Promise<number> {
  const { projectId, name } = await findSample(services.db, actor, sampleId);
  // A renamed sample's files are still named as it was. A multi-sample VCF is named for none of its samples.
  const inputs = (await sampleInputs(services.db, sampleId))?.files ?? [];
  const namedFor = inputs.length > 0
    ? inputs.filter(({ vcfColumn }) => vcfColumn === null).map((file) => sampleOf(file.name))
    : [name];
  await deleteAndPurge(services, async (trx) => {
    await lockProject(trx, actor, projectId);
    const { status } = await lockSample(trx, actor, sampleId);
    const signed = await wasEverSignedOut(trx, sampleId);
    const refused = refusal(withResults ? "removeWithResults" : "remove", status, actor.roleLevel, signed);
    if (refused) throw refuse(refused, "Sample information can not be removed.");
    await recordEvent(trx, actor, "sample.remove", { projectId, sampleId });
    const { keys, callSetIds } = await deleteSamples(trx, [sampleId]);
    await requestCnv(trx, services.jobs, projectId);
    return { keys: [...keys, ...await dropMultiqc(trx, { projectId, sampleId: null })], callSetIds };
  });

  // An input that arrived later would bring the sample back.
  await dropUnfinishedUploads(
    services,
    (place, filename) =>
      place.sampleId
        ? place.sampleId === sampleId
        : place.collection === "q" && place.projectId === projectId && namedFor.includes(sampleOf(filename)),
  );
  return projectId;
}

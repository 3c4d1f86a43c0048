import type { samplesApi } from "../../contract/api/samples.ts";
import { STATUS } from "../../contract/statuses.ts";
import { readRunLog } from "../analyses/run_log.ts";
import { startAnalysis } from "../analyses/start_analysis.ts";
import { recordEvent } from "../audit/record_event.ts";
import { refreshFrequencies } from "../frequencies/count_samples.ts";
import { downloadResponse } from "../web/download.ts";
import type { Handlers } from "../web/handlers.ts";
import { readContents } from "./contents.ts";
import { listSamples } from "./list_samples.ts";
import { passQc } from "./pass_qc.ts";
import { rejectQc } from "./reject_qc.ts";
import { removeSample } from "./remove_sample.ts";

export const sampleHandlers: Handlers<typeof samplesApi> = {
  "POST /examinations": async ({ db, actor, input }) => ({
    samples: await listSamples(db, actor, input.projectId),
  }),

  async "POST /examination_validate"({ services, db, actor, input: { sampleId, act } }) {
    if (act === "BP") return await startAnalysis(services, actor, sampleId);
    const status = await passQc(db, actor, sampleId);
    if (status === STATUS.microbiomePassed) {
      return { status, message: "Validated, the sample has passed QC." };
    }
    await refreshFrequencies(services, actor.workspaceId);
    return { status, message: "Validated, the examination will load variants into database now." };
  },

  async "POST /examination_reject"({ services, actor, input }) {
    await rejectQc(services, actor, input.sampleId, input.reason);
    return { status: STATUS.wrong, message: "QC has been rejected. The sample can be run again or removed." };
  },

  "GET /examination_contents": ({ db, actor, input }) => readContents(db, actor, input),

  "POST /examination_delete": async ({ services, db, actor, input }) => ({
    samples: await listSamples(
      db,
      actor,
      await removeSample(services, actor, input.sampleId, input.withResults),
    ),
    status: 1,
    message: "Sample information has been removed.",
  }),

  async "GET /examination_log"({ services, db, actor, input: { sampleId } }) {
    const log = await readRunLog(services, actor, sampleId);
    await recordEvent(db, actor, "analysis.open_log", { sampleId });
    return downloadResponse({ ...log, contentType: "text/plain; charset=utf-8", inline: true });
  },
};

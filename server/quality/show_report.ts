import { join } from "node:path";
import type { Actor } from "../accounts/actor.ts";
import { recordEvent } from "../audit/record_event.ts";
import type { Db } from "../db/database.ts";
import { notFound, Refused } from "../errors.ts";
import { runTask } from "../jobs/run_task.ts";
import { findProject } from "../projects/find_project.ts";
import { findSample } from "../samples/find_sample.ts";
import type { Services } from "../services.ts";
import { coveragePath } from "./coverage_rows.ts";
import { htmlResponse } from "./html_response.ts";
import { ensureMultiqc, MULTIQC_SUFFIX, projectReportName, type Subject } from "./multiqc_reports.ts";
import { requireMappedProject } from "./require_mapped_project.ts";
import { projectQuality } from "./project_quality.ts";

const GAPS_SUFFIX = "_undercovered.html";

interface Request {
  projectId?: number;
  sampleId?: number;
  filename?: string;
  col?: "m" | "o";
}

export async function showReport(services: Services, actor: Actor, request: Request): Promise<Response> {
  const { filename, col } = request;
  const suffix = filename
    ? [MULTIQC_SUFFIX, GAPS_SUFFIX].find((suffix) => filename.endsWith(suffix))
    : col === "o"
    ? GAPS_SUFFIX
    : MULTIQC_SUFFIX;
  if (!suffix) {
    throw new Refused("invalid", `The filename must end in ${MULTIQC_SUFFIX} or ${GAPS_SUFFIX}.`);
  }
  const subject = await findSubject(services.db, actor, request, suffix);
  const { projectId, sampleId } = subject;
  await requireMappedProject(services.db, projectId);
  await recordEvent(services.db, actor, "qc.open_report", sampleId ? { projectId, sampleId } : { projectId });
  if (suffix === GAPS_SUFFIX) return await gapsReport(services, actor, subject);
  const { key, name } = await ensureMultiqc(services, subject);
  return htmlResponse(await services.store.read(key), name, "tool");
}

/** The id decides. The filename names the sample only where no id does. */
async function findSubject(
  db: Db,
  actor: Actor,
  { projectId, sampleId, filename }: Request,
  suffix: string,
): Promise<Subject> {
  if (sampleId) {
    const sample = await findSample(db, actor, sampleId, "readResults");
    if (projectId && projectId !== sample.projectId) {
      throw notFound(`sample of project ${projectId} with id`, sampleId);
    }
    return { projectId: sample.projectId, sampleId };
  }
  if (!projectId) throw new Refused("invalid", "Give id_examination or id_project.");
  await findProject(db, actor, projectId);
  if (!filename || filename === projectReportName(projectId)) return { projectId, sampleId: null };
  const name = filename.slice(0, -suffix.length);
  const named = await db.selectFrom("samples").select("id").where("projectId", "=", projectId)
    .where("name", "=", name).executeTakeFirst();
  if (!named) throw notFound("sample", name);
  return await findSubject(db, actor, { sampleId: named.id }, suffix);
}

async function gapsReport(
  services: Services,
  actor: Actor,
  { projectId, sampleId }: Subject,
): Promise<Response> {
  if (!sampleId) throw new Refused("invalid", "Under-covered regions are a sample's. Give id_examination.");
  const { db, store, settings } = services;
  const gapsPath = await coveragePath(services, actor, sampleId, "gaps");
  const { project, workflow, samples: [sample] } = await projectQuality(db, actor, projectId, sampleId);
  await using scratch = await store.scratch();
  const out = join(scratch.path, "report.html");
  await runTask("gaps_page", { project, workflow, sample, locale: settings.locale, gapsPath, out });
  // An open file outlives its folder.
  return htmlResponse((await Deno.open(out)).readable, sample.name + GAPS_SUFFIX, "readout");
}

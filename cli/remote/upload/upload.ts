import { join } from "node:path";
import { type ApiClient, ApiError } from "../../../client/api_client.ts";
import type { Sample } from "../../../contract/api/samples.ts";
import { groupFiles, type SampleFiles } from "../../../contract/read_files.ts";
import { STATUS } from "../../../contract/statuses.ts";
import { withServer } from "../connect.ts";
import { printSamples } from "../listings.ts";
import { configFolder, type Environment } from "../saved_login.ts";
import { describeGroups, filesOf } from "./describe_groups.ts";
import { findFiles, type LocalFile } from "./find_files.ts";
import { followSamples } from "./follow_samples.ts";
import { previewFiles, sendFiles, storedInputs } from "./send_files.ts";
import { type ProjectOptions, type TargetProject, targetProject } from "./target_project.ts";

export interface UploadOptions extends ProjectOptions {
  run?: boolean;
  wait?: boolean;
  dryRun?: boolean;
  json?: boolean;
  parallel: number;
}

type Group = SampleFiles<LocalFile>;

/** What went wrong, by sample name. */
type Problems = Map<string, string>;

export async function upload(
  environment: Environment,
  paths: string[],
  options: UploadOptions,
): Promise<void> {
  const found = groupFiles(await findFiles(paths));
  const say = options.dryRun ? console.log : console.error;
  if (found.samples.length + found.setAside.length > 0) say(describeGroups(found));
  if (found.samples.length === 0) throw new Error("There is no FASTQ or VCF file to upload.");

  const problems: Problems = new Map(
    found.samples.flatMap(({ name, conflict }) => conflict ? [[name, conflict]] : []),
  );
  const groups = found.samples.filter(({ name }) => !problems.has(name));
  if (groups.length > 0) {
    await withServer(environment, async (api) => {
      const project = await targetProject(api, options);
      say(
        `${"create" in project ? "New project" : "Project"} ${project.name}, on workflow ${project.workflow}`,
      );
      if (!options.dryRun) return await deliver(api, environment, project, groups, problems, options);
      const stored = "create" in project ? [] : await storedInputs(api, project.projectId);
      await previewFiles(groups.flatMap(filesOf), stored);
    });
  }
  if (problems.size > 0) throw new Error([...problems].map(([name, why]) => `${name}: ${why}`).join("\n"));
}

async function deliver(
  api: ApiClient,
  environment: Environment,
  project: TargetProject,
  groups: Group[],
  problems: Problems,
  { run, wait, json, parallel }: UploadOptions,
): Promise<void> {
  const { projectId } = "create" in project ? await api.call("POST /projects", project.create) : project;
  const notesFolder = join(configFolder(environment), "uploads");
  const failures = await sendFiles(api, groups.flatMap(filesOf), { projectId, parallel, notesFolder });
  for (const group of groups) {
    const reasons = filesOf(group).flatMap((file) => failures.get(file) ?? []);
    if (reasons.length > 0) problems.set(group.name, [...new Set(reasons)].join(" "));
  }

  const stored = await storedInputs(api, projectId);
  const names = new Set(groups.flatMap(filesOf).map(({ filename }) => filename));
  const ours = new Set(stored.filter(({ filename }) => names.has(filename)).map(({ sampleId }) => sampleId));
  const load = async (): Promise<Sample[]> =>
    (await api.call("POST /examinations", { projectId })).samples.filter(({ sampleId }) =>
      ours.has(sampleId)
    );

  if (run) {
    const unreadable = new Set(stored.filter(({ problem }) => problem).map(({ sampleId }) => sampleId));
    for (const sample of await load()) {
      // A sample that lost a whole lane on the way looks complete to the server, so it is held back here.
      if (!problems.has(sample.sampleName) && !unreadable.has(sample.sampleId)) {
        await start(api, sample, problems);
      }
    }
  }
  const samples = wait ? await followSamples(api, projectId, await load()) : await load();
  printSamples(samples, json);
  for (const { sampleName, status, problem } of samples) {
    if (!problem || problems.has(sampleName)) continue;
    // Without --run, the mate may be on its way in another command.
    if (status === STATUS.missingData && !run) console.error(`warning: ${sampleName}: ${problem}`);
    else problems.set(sampleName, problem);
  }
}

async function start(
  api: ApiClient,
  { sampleId, sampleName, status }: Sample,
  problems: Problems,
): Promise<void> {
  if (status !== STATUS.uploaded && status !== STATUS.wrong) return;
  try {
    const answer = await api.call("POST /examination_validate", { sampleId, act: "BP" });
    if (answer.status === STATUS.submitted) console.error(`${sampleName}: started`);
  } catch (error) {
    if (!(error instanceof ApiError && error.code === "conflict")) throw error;
    problems.set(sampleName, error.message);
  }
}

import { join } from "node:path";
import { type ApiClient, ApiError } from "../../../client/api_client.ts";
import type { Sample } from "../../../contract/api/samples.ts";
import { takenNameWarning } from "../../../contract/plan_columns.ts";
import { STATUS } from "../../../contract/statuses.ts";
import { withServer } from "../connect.ts";
import { printSamples } from "../listings.ts";
import { configFolder, type Environment } from "../saved_login.ts";
import { chooseRun, type LocalSample, type RunOptions } from "./choose_run.ts";
import { describeRun, runWarnings } from "./describe_run.ts";
import { dryRun } from "./dry_run.ts";
import { followSamples } from "./follow_samples.ts";
import { filesToSend, sendFiles, storedInputs } from "./send_files.ts";
import { type ProjectOptions, targetProject } from "./target_project.ts";

export interface UploadOptions extends ProjectOptions, RunOptions {
  run?: boolean;
  wait?: boolean;
  dryRun?: boolean;
  json?: boolean;
  parallel: number;
}

const LACKS_LANE =
  "Not started, since it lacks a lane of its sample sheet. Add the lane, or give --no-sample-sheet.";

/** What went wrong, by sample name. */
type Problems = Map<string, string>;

export async function upload(
  environment: Environment,
  paths: string[],
  options: UploadOptions,
): Promise<void> {
  const run = await chooseRun(paths, options);
  const say = options.dryRun && !options.json ? console.log : console.error;
  const warnings = new Set<string>();
  const warn = (warning: string): void => {
    if (!warnings.has(warning)) console.error(`warning: ${warning.replace(/\p{Cc}/gu, " ")}`);
    warnings.add(warning);
  };
  const grouping = describeRun(run);
  if (grouping) say(grouping);
  runWarnings(run, options.sampleProject !== undefined).forEach(warn);
  if (run.samples.length === 0) throw new Error("There is no FASTQ or VCF file to upload.");

  const problems: Problems = new Map(
    run.samples.flatMap(({ name, conflict }) => conflict ? [[name, conflict]] : []),
  );
  const files = filesToSend(run.samples);
  if (files.length > 0) {
    await withServer(environment, async (api) => {
      const project = await targetProject(api, options);
      const isNew = "create" in project;
      say(`${isNew ? "New project" : "Project"} ${project.name}, on workflow ${project.workflow}`);
      const warnOfTwins = async (projectId?: number): Promise<void> => {
        const filenames = files.map(({ filename }) => filename);
        const { twins } = await api.call("POST /file_twins", { projectId, filenames });
        for (const { warning } of twins) warn(warning);
      };
      await warnOfTwins(isNew ? undefined : project.projectId);
      const stored = isNew ? [] : await storedInputs(api, project.projectId);
      run.samples.flatMap((sample) => takenNameWarning(sample, stored) ?? []).forEach(warn);
      if (options.dryRun) return await dryRun(api, project, run, { ...options, warnings: [...warnings] });

      const { projectId } = isNew ? await api.call("POST /projects", project.create) : project;
      const notesFolder = join(configFolder(environment), "uploads");
      const failures = await sendFiles(api, files, { projectId, parallel: options.parallel, notesFolder });
      for (const { name, files, lacksLane } of run.samples) {
        const reasons = files.flatMap(({ file }) => failures.get(file.path) ?? []);
        if (reasons.length > 0) problems.set(name, [...new Set(reasons)].join(" "));
        else if (options.run && lacksLane && !problems.has(name)) problems.set(name, LACKS_LANE);
      }
      // Now the server has the checksums, too.
      await warnOfTwins(projectId);
      await analyse(api, projectId, run.samples.filter(({ conflict }) => !conflict), problems, options);
    });
  }
  if (problems.size > 0) throw new Error([...problems].map(([name, why]) => `${name}: ${why}`).join("\n"));
}

async function analyse(
  api: ApiClient,
  projectId: number,
  sent: LocalSample[],
  problems: Problems,
  { run, wait, json }: UploadOptions,
): Promise<void> {
  const stored = await storedInputs(api, projectId);
  // By their files, since a sample may have been renamed.
  const idsOf = (samples: LocalSample[]): Set<number | null> => {
    const names = new Set(filesToSend(samples).map(({ filename }) => filename));
    return new Set(stored.filter(({ filename }) => names.has(filename)).map(({ sampleId }) => sampleId));
  };
  const ours = idsOf(sent);
  const load = async (): Promise<Sample[]> =>
    (await api.call("POST /examinations", { projectId })).samples.filter(({ sampleId }) =>
      ours.has(sampleId)
    );

  if (run) {
    // A sample that lost a whole lane on the way looks complete to the server, so it is held back here.
    const held = idsOf(sent.filter(({ name }) => problems.has(name)));
    for (const { problem, sampleId } of stored) if (problem) held.add(sampleId);
    for (const sample of await load()) if (!held.has(sample.sampleId)) await start(api, sample, problems);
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

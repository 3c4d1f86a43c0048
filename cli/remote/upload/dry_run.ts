import type { ApiClient } from "../../../client/api_client.ts";
import { isStored } from "../../../contract/plan_columns.ts";
import type { ChosenRun } from "./choose_run.ts";
import { checksum, filesToSend, storedInputs } from "./send_files.ts";
import type { TargetProject } from "./target_project.ts";

const SENTENCES = {
  send: (name: string) => `Would send ${name}.`,
  skip: (name: string) => `Would skip ${name}: it is already there.`,
  offer: (name: string) => `Would offer ${name}, which differs from the project's file of that name.`,
};

/** Says what an upload would do. Only a file whose name is taken has to be read. */
export async function dryRun(
  api: ApiClient,
  project: TargetProject,
  run: ChosenRun,
  { json, warnings }: { json?: boolean; warnings: string[] },
): Promise<void> {
  const stored = "create" in project ? [] : await storedInputs(api, project.projectId);
  const actions = new Map<string, keyof typeof SENTENCES>();
  for (const { filename, path, joint } of filesToSend(run.samples)) {
    const md5 = stored.some((file) => file.filename === filename) && await checksum(path);
    const differs = md5 && !isStored(stored, filename, md5);
    const action = differs ? "offer" : md5 && isStored(stored, filename, md5, joint) ? "skip" : "send";
    actions.set(path, action);
    if (!json) console.log(SENTENCES[action](filename));
  }
  if (!json) return;
  const plan = {
    project: { name: project.name, workflow: project.workflow, isNew: "create" in project },
    sheets: run.sheets.map(({ path }) => path),
    samples: run.samples.map((sample) => ({
      ...sample,
      files: sample.files.map(({ file, filename }) => ({
        ...file,
        filename,
        action: actions.get(file.path),
      })),
    })),
    leftOut: run.leftOut,
    withoutFiles: run.absent.map(({ id }) => id),
    setAside: [...run.setAside].flatMap(([reason, paths]) => paths.map((path) => ({ path, reason }))),
    warnings,
  };
  console.log(JSON.stringify(plan, null, 2));
}

import type { Command } from "commander";
import type { ApiClient } from "../../client/api_client.ts";
import { isRunning } from "../../contract/statuses.ts";
import { repeated } from "../options/repeated.ts";
import type { Environment } from "./saved_login.ts";
import { withServer } from "./with_server.ts";

interface CancelOptions {
  project: string;
  sample?: string[];
  all?: true;
}

export function addCancelCommand(program: Command, environment: Environment): void {
  program.command("cancel")
    .description("Cancel analyses, waiting or running. A re-run leaves the earlier results.")
    .requiredOption("--project <name-or-id>", "the project")
    .option("--sample <name-or-id>", "a sample; may be repeated", repeated)
    .option("--all", "every analysis under way in the project")
    .addHelpText("after", '\nExample:\n  readout cancel --project "Run 42" --sample S1')
    .action((options: CancelOptions, command: Command) => {
      if (!options.sample === !options.all) command.error("error: give either --sample or --all");
      return withServer(environment, (api) => cancel(api, options));
    });
}

async function cancel(api: ApiClient, options: CancelOptions): Promise<void> {
  const { choose } = await import("./choose.ts");
  const { identifySample, lookUpProject } = await import("./look_up.ts");
  const { projectId } = await lookUpProject(api, options.project);
  const { samples } = await api.call("POST /examinations", { projectId });
  // The waiting ones first, or each cancellation would start the next in line.
  const chosen = options.sample?.map((wanted) => choose("sample", wanted, samples, identifySample)) ??
    samples.filter(({ status }) => isRunning(status)).toSorted((a, b) => a.status - b.status);
  if (chosen.length === 0) console.error("No analysis of this project is under way.");
  const refusals: string[] = [];
  for (const { sampleId, sampleName } of new Set(chosen)) {
    await api.call("POST /examination_cancel", { sampleId }).then(
      ({ message }) => console.log(`${sampleName}: ${message}`),
      (error) => refusals.push(`${sampleName}: ${error.message}`),
    );
  }
  if (refusals.length > 0) throw new Error(refusals.join("\n"));
}

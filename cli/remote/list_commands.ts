import type { Command } from "commander";
import { withServer } from "./with_server.ts";
import type { Environment } from "./saved_login.ts";

export function addListCommands(program: Command, environment: Environment): void {
  program.command("projects")
    .description("List the workspace's projects, newest first.")
    .option("--json", "print them as the API does")
    .addHelpText("after", "\nExample:\n  readout projects --json")
    .action(({ json }: { json?: true }) =>
      withServer(environment, async (api) => (await import("./listings.ts")).listProjects(api, json))
    );

  program.command("samples")
    .description("List a project's samples, with their status and quality.")
    .requiredOption("--project <name-or-id>", "the project")
    .option("--json", "print them as the API does")
    .addHelpText("after", '\nExample:\n  readout samples --project "Run 42"')
    .action(({ project, json }: { project: string; json?: true }) =>
      withServer(environment, async (api) => (await import("./listings.ts")).listSamples(api, project, json))
    );
}

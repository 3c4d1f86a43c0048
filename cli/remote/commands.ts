import type { Command } from "commander";
import { addCancelCommand } from "./cancel_command.ts";
import { addDownloadCommands } from "./download_commands.ts";
import { addImportCommand } from "./import_command.ts";
import { addListCommands } from "./list_commands.ts";
import { addLoginCommand } from "./login_command.ts";
import { addUploadCommand } from "./upload_command.ts";
import { addWorkflowCommands } from "./workflow_commands.ts";

export function addRemoteCommands(program: Command, environment: Record<string, string>): void {
  addLoginCommand(program, environment);
  addListCommands(program, environment);
  addWorkflowCommands(program, environment);
  addUploadCommand(program, environment);
  addCancelCommand(program, environment);
  addImportCommand(program, environment);
  addDownloadCommands(program, environment);
}

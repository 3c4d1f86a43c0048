import { Command, CommanderError } from "commander";
import metadata from "../package.json" with { type: "json" };
import { addAnalyseCommand } from "./offline/analyse.ts";
import { addAnnotateCommand } from "./offline/annotate.ts";
import { addCnvCommand } from "./offline/cnv.ts";
import { addFamilyCommand } from "./offline/family.ts";
import { addReferenceCommands } from "./offline/reference.ts";
import { addValidateCommand } from "./offline/validate.ts";
import { addAdminCommands } from "./operator/admin.ts";
import { addAuditCommands } from "./operator/audit.ts";
import { addWorkerCommand } from "./operator/worker.ts";
import { addBackupCommands } from "./operator/backup.ts";
import { addDoctorCommand } from "./operator/doctor.ts";
import { addServeCommand } from "./operator/serve.ts";
import { checkAuditChain } from "./remote/check_audit_chain.ts";
import { addRemoteCommands } from "./remote/commands.ts";

const EXAMPLES = `
Examples:
  readout validate S1_R1.fastq.gz S1_R2.fastq.gz
  readout upload --project "Run 42" --wait /seq/run42
  readout export --help`;

// Command modules import their work inside the action, so that `--help` loads none of it.
const program = new Command("readout")
  .description("From sequencer output to a signed-out report.")
  .version(metadata.version)
  .addHelpText("after", EXAMPLES)
  .showHelpAfterError("Add --help to see the usage.")
  .exitOverride();

program.commandsGroup("Without a server:");
addReferenceCommands(program);
addValidateCommand(program);
addAnnotateCommand(program);
addAnalyseCommand(program);
addCnvCommand(program);
addFamilyCommand(program);

program.commandsGroup("Against a server:");
addRemoteCommands(program, Deno.env.toObject());

program.commandsGroup("Running the server:");
addServeCommand(program);
addWorkerCommand(program, Deno.env.toObject());
addBackupCommands(program, Deno.env.toObject());
addDoctorCommand(program, Deno.env.toObject());
addAdminCommands(program, Deno.env.toObject());
addAuditCommands(program, Deno.env.toObject(), checkAuditChain);

program.commandsGroup("Help:").helpCommand(true);

try {
  await program.parseAsync(Deno.args, { from: "user" });
} catch (error) {
  if (error instanceof CommanderError) Deno.exit(error.exitCode === 0 ? 0 : 2);
  if (error instanceof Deno.errors.BrokenPipe) Deno.exit(0);
  console.error(error instanceof Error ? error.message : error);
  if (Deno.env.get("READOUT_DEBUG")) console.error(error);
  Deno.exit(1);
}

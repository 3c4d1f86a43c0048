import { type Command, Option } from "commander";
import { repeated } from "../options/repeated.ts";
import type { Environment } from "./saved_login.ts";
import type { UploadOptions } from "./upload/upload.ts";
import { wholeNumber } from "../options/whole_number.ts";

const HELP = `
It first shows which file goes to which sample, and checks that against the run's sample sheet if it finds one.
It is safe to run again: files that are already there are skipped, and a broken upload goes on where it
stopped. Exits with 1 if a file is refused, a sample cannot start, or, with --wait, an analysis fails.

Examples:
  readout upload --project "Run 42" --workflow Exome --wait /seq/run42/fastq
  readout upload --project "Run 42" --dry-run *.fastq.gz
  readout upload --project "Run 42" --sample-project Cardio --exclude 'NTC*' --exclude Alignment_1/ /seq/run42`;

export function addUploadCommand(program: Command, environment: Environment): void {
  program.command("upload")
    .description("Send FASTQ or VCF files to a project, creating it if needed.")
    .argument("<path...>", "files, or folders to search, such as a sequencer's run folder")
    .requiredOption("--project <name-or-id>", "the project")
    .option("--workflow <name-or-id>", "a new project's workflow (default: the workspace's only one)")
    .option("--technology <name-or-id>", "a new project's sequencer (default: Illumina)")
    .option("--sample-sheet <file>", "the run's sample sheet (default: the one among the files)")
    .option("--no-sample-sheet", "go by the files' names alone")
    .option("--sample-project <name>", "only the samples of this Sample_Project; may be repeated", repeated)
    .option("--only <sample>", "only this sample; takes * and ?, and may be repeated", repeated)
    .option(
      "--exclude <sample-or-path>",
      "not this sample, or with a slash this folder or file; likewise",
      repeated,
    )
    .option("--run", "start each sample's analysis")
    .addOption(new Option("--wait", "start the analyses and follow them to their end").implies({ run: true }))
    .option("--dry-run", "show the samples and what would be sent, and change nothing")
    .option("--parallel <files>", "how many files to send at once", wholeNumber(1), 4)
    .option("--json", "print the samples as the API does; with --dry-run, the plan")
    .addHelpText("after", HELP)
    .action(async (paths: string[], options: UploadOptions) => {
      await (await import("./upload/upload.ts")).upload(environment, paths, options);
    });
}

import { join } from "node:path";
import { ReferenceLibrary } from "../../references/reference_library.ts";
import { readSettings, type Settings } from "../../settings.ts";
import { askHolder } from "../control_socket.ts";
import { connectUnlessHeld } from "../existing_database.ts";
import {
  checkDataFolder,
  checkMail,
  checkReferences,
  checkSettings,
  checkSlurm,
  checkTools,
} from "./check_machine.ts";
import { examineData } from "./examine_data.ts";
import { examine, type Finding, problem } from "./finding.ts";

/** Looks at an installation from where its server would stand. It changes and creates nothing. */
export async function* runDoctor(
  environment: Record<string, string>,
  checksums: boolean,
): AsyncGenerator<Finding> {
  let settings: Settings;
  try {
    settings = readSettings(environment);
  } catch (error) {
    return yield {
      check: "settings",
      ...problem((error as Error).message, "Correct it, and run this again."),
    };
  }
  const asServer = "Run this as the server's user, who must own the data folder.";
  const library = new ReferenceLibrary(join(settings.dataDir, "references"));
  yield* await examine("settings", checkSettings(settings), "Correct the setting.");
  yield* await examine("tools", checkTools(settings), "Install the tool again.");
  yield* await examine("data folder", checkDataFolder(settings), asServer);
  yield* await examine("references", checkReferences(library), asServer);
  yield* await dataFindings(settings, checksums).catch((error) => [{
    check: "database",
    ...problem(
      error.message,
      "Mend that and run this again: files, jobs and the audit log were not checked.",
    ),
  }]);
  yield* await examine(
    "slurm",
    checkSlurm(settings),
    "Check that sinfo answers for this user, and SLURM_CONF.",
  );
  yield* await examine("mail", checkMail(settings), "Check SMTP_URL, and that the mail server is running.");
}

async function dataFindings(settings: Settings, checksums: boolean): Promise<Finding[]> {
  await using database = await connectUnlessHeld(settings);
  if (database) return await examineData(settings, database, { checksums });
  using holder = await askHolder(settings.dataDir, { ask: "doctor", checksums });
  return holder.answer as Finding[];
}

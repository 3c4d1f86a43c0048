import type { Command } from "commander";
import type { ChainCheck } from "../../contract/api/audit.ts";

type Environment = Record<string, string>;

interface Options {
  head?: string;
  server?: boolean;
  json?: boolean;
}

export function addAuditCommands(
  program: Command,
  environment: Environment,
  askServer: typeof readDatabase,
): void {
  program.command("audit").description("Check the audit log.")
    .addHelpText("after", "\nExample:\n  readout audit verify --server")
    .command("verify")
    .description("Check the audit log's hash chain, and print its head. A break exits with 1.")
    .option("--head <position:hash>", "a head noted earlier, which the chain must still hold")
    .option("--server", "ask the running server, signed in as its administrator")
    .option("--json", "print the result as JSON")
    .addHelpText("after", "\nExample:\n  READOUT_DATA=/srv/readout readout audit verify")
    .action(async (options: Options, command: Command) => {
      const { CHAIN_HEAD } = await import("../../contract/api/audit.ts");
      if (options.head !== undefined && !CHAIN_HEAD.test(options.head)) {
        command.error("error: give --head as this command printed it: POSITION:HASH");
      }
      const check = await (options.server ? askServer : readDatabase)(environment, options.head);
      if (options.json) console.log(JSON.stringify(check));
      if (check.problem) throw new Error(`The audit log is broken. ${check.problem}`);
      if (options.json) return;
      console.log(`The audit log is whole. Events: ${check.checked}\nHead: ${check.head ?? "none"}`);
      console.error("Keep the head away from this server. With --head, a later check also finds a cut end.");
    });
}

async function readDatabase(environment: Environment, head?: string): Promise<ChainCheck> {
  const { readSettings } = await import("../../server/settings.ts");
  const { verifyChain } = await import("../../server/audit/verify_chain.ts");
  const { openInstallation } = await import("./open_installation.ts");
  await using database = await openInstallation(
    readSettings(environment),
    "Stop it, or sign in as its administrator and run: readout audit verify --server",
  );
  return await verifyChain(database.db, head);
}

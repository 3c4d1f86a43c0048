import type { Command } from "commander";
import { stopSignal } from "./stop_signal.ts";

export function addServeCommand(program: Command): void {
  program.command("serve")
    .description("Serve the portal and run analyses.")
    .option("--install-tools", "first install missing analysis tools with apt")
    .option("--no-worker", "leave analyses to readout worker, as READOUT_WORKER=0 does")
    .addHelpText("after", "\nExample:\n  READOUT_DATA=/srv/readout PORT=8101 readout serve")
    .action(serve);
}

async function serve({ installTools, worker }: { installTools?: boolean; worker: boolean }): Promise<void> {
  const { configureLog, log } = await import("../../server/log.ts");
  const { readSettings } = await import("../../server/settings.ts");
  const { installAdvice, missingTools } = await import("../../genomics/pipeline/tools.ts");
  const { installPackages } = await import("./install_packages.ts");
  const settings = readSettings({ ...Deno.env.toObject(), ...!worker && { READOUT_WORKER: "0" } });
  configureLog(settings.operations.log);

  if (installTools) installPackages((await missingTools()).map(({ aptPackage }) => aptPackage));
  const { serverWorks, slurm } = settings.jobs;
  const missing = await missingTools(serverWorks && !slurm ? undefined : ["multiqc"]);
  if (missing.length > 0) {
    log.warn(`The portal starts without some tools. ${installAdvice(missing)}`);
  }

  const { startServer } = await import("../../server/start_server.ts");
  {
    await using server = await startServer(settings);
    const stopped = stopSignal();
    const { email, generatedPassword } = server.administrator;
    console.log(`\nReadout is ready at ${server.url}\n  E-mail:   ${email}`);
    console.log(
      generatedPassword
        ? `  Password: ${generatedPassword}\nThe password is shown this once. Keep it.`
        : "  Password: as set at the first start",
    );
    await Promise.race([stopped, server.loadPages().then(() => stopped)]);
    log.info("Stopping. Jobs under way go back to the queue.");
  }
  Deno.exit(0);
}

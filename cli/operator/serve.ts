import type { Command } from "commander";

export function addServeCommand(program: Command): void {
  program.command("serve")
    .description("Serve the portal and run analyses.")
    .option("--install-tools", "first install missing analysis tools with apt")
    .addHelpText("after", "\nExample:\n  READOUT_DATA=/srv/readout PORT=8101 readout serve")
    .action(serve);
}

async function serve({ installTools }: { installTools?: boolean }): Promise<void> {
  const { readSettings } = await import("../../server/settings.ts");
  const { installAdvice, missingTools } = await import("../../genomics/pipeline/tools.ts");
  const { installPackages } = await import("./install_packages.ts");
  const settings = readSettings(Deno.env.toObject());

  if (installTools) installPackages((await missingTools()).map(({ aptPackage }) => aptPackage));
  const missing = await missingTools();
  if (missing.length > 0) {
    console.error(`${installAdvice(missing)}\nThe portal will start, but cannot use them until then.`);
  }

  const { startServer } = await import("../../server/start_server.ts");
  {
    await using server = await startServer(settings);
    const { email, generatedPassword } = server.administrator;
    console.log(`\nReadout is ready at ${server.url}\n  E-mail:   ${email}`);
    console.log(
      generatedPassword
        ? `  Password: ${generatedPassword}\nThe password is shown this once. Keep it.`
        : "  Password: as set at the first start",
    );
    await new Promise<void>((stop, fail) => {
      for (const signal of ["SIGINT", "SIGTERM"] as const) Deno.addSignalListener(signal, stop);
      server.loadPages().catch(fail);
    });
    console.error("Stopping. An analysis under way starts again with the server.");
  }
  Deno.exit(0);
}

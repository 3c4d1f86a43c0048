import type { Command } from "commander";

export function addAdminCommands(program: Command, environment: Record<string, string>): void {
  program.command("admin").description("Regain the administrator's account.")
    .addHelpText("after", "\nExample:\n  readout admin recover")
    .command("recover")
    .description(
      "Give the administrator a new password, switch off their two-factor sign-in and end their sign-ins and " +
        "tokens. Run it on the server's machine; with the embedded database, stop the server first.",
    )
    .option("--email <address>", "which administrator, if there are several")
    .addHelpText("after", "\nExample:\n  READOUT_DATA=/srv/readout readout admin recover")
    .action(async (options: { email?: string }) => {
      const { readSettings } = await import("../../server/settings.ts");
      const { recoverAdministrator } = await import("../../server/provider/recover_administrator.ts");
      const { openInstallation } = await import("./open_installation.ts");
      await using database = await openInstallation(
        readSettings(environment),
        "Stop it, then run this again.",
      );
      const { email, password } = await recoverAdministrator(database.db, options.email);
      console.log(`E-mail:   ${email}\nPassword: ${password}`);
      console.error(
        "The password is shown this once. Two-factor sign-in is off, and all sign-ins and tokens have ended.",
      );
    });
}

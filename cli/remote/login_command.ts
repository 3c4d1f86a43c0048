import type { Command } from "commander";
import type { LoginOptions } from "./login.ts";
import type { Environment } from "./saved_login.ts";

const HELP = `
The password is asked for, or read from READOUT_PASSWORD or from standard input.

Examples:
  readout login --url https://readout.example.org --email eva@example.org
  readout login --email robot@example.org --workspace "Core lab" < password.txt`;

export function addLoginCommand(program: Command, environment: Environment): void {
  program.command("login")
    .description("Sign in, and save the token for the other commands.")
    .option("--url <address>", "the server (default: READOUT_URL, the last one, or http://127.0.0.1:8101)")
    .option("--email <address>", "your e-mail address (default: READOUT_EMAIL, or asked for)")
    .option("--code <code>", "for two-factor sign-in: from the app, or a recovery code (default: asked for)")
    .option("--workspace <name-or-id>", "the workspace to work in (default: the one you last chose)")
    .addHelpText("after", HELP)
    .action(async (options: Partial<LoginOptions>, command: Command) => {
      const { prompt } = await import("./prompt.ts");
      const email = options.email || environment.READOUT_EMAIL ||
        Deno.stdin.isTerminal() && await prompt("E-mail: ");
      if (!email) return command.error("error: give your e-mail address with --email");
      const password = environment.READOUT_PASSWORD || await prompt("Password: ", { hidden: true });
      if (!password) return command.error("error: no password: type it, pipe it in or set READOUT_PASSWORD");
      await (await import("./login.ts")).login(environment, { ...options, email, password });
    });
}

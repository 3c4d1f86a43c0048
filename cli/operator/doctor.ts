import type { Command } from "commander";

export function addDoctorCommand(program: Command, environment: Record<string, string>): void {
  program.command("doctor")
    .description("Check an installation, and say what to do about each fault. A problem exits with 1.")
    .option("--checksums", "also read every stored file, and compare its MD5")
    .option("--json", "print the findings as JSON")
    .addHelpText("after", "\nExample:\n  READOUT_DATA=/srv/readout readout doctor")
    .action(async ({ checksums = false, json }: { checksums?: boolean; json?: boolean }) => {
      const { runDoctor } = await import("../../server/operations/doctor/run_doctor.ts");
      const findings = [];
      for await (const finding of runDoctor(environment, checksums)) {
        findings.push(finding);
        if (json) continue;
        const { status, check, message, advice } = finding;
        const head = `${(status === "ok" ? status : status.toUpperCase()).padEnd(9)}${check.padEnd(13)}`;
        console.log("%s", head + message + (advice ? `\n${" ".repeat(head.length)}${advice}` : ""));
      }
      if (json) console.log(JSON.stringify(findings));
      const problems = findings.filter(({ status }) => status === "problem").length;
      if (problems > 0) throw new Error(`Problems found: ${problems}.`);
    });
}

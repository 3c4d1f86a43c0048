import { spawnSync } from "node:child_process";
import process from "node:process";

/** Installs Debian packages, saying first which. It never throws: callers look again at what is missing. */
export function installPackages(packages: string[]): void {
  if (packages.length === 0 || !succeeds(["apt-get", "--version"], "ignore")) return;
  const asRoot = process.getuid?.() === 0;
  console.error(`Installing with apt${asRoot ? "" : ", through sudo"}: ${packages.join(" ")}`);
  console.error("This can take a few minutes, and prints little.");
  // Away from a terminal nobody can type a password, so sudo must not wait for one.
  const sudo = asRoot ? [] : Deno.stdin.isTerminal() ? ["sudo"] : ["sudo", "--non-interactive"];
  const apt = [
    ...sudo,
    "env",
    "DEBIAN_FRONTEND=noninteractive",
    "apt-get",
    "-qq",
    "-o",
    "DPkg::Lock::Timeout=120",
    "-o",
    "Dpkg::Use-Pty=0",
  ];
  // One broken source fails the update and still leaves the others usable.
  succeeds([...apt, "update"], "inherit");
  const install = [...apt, "install", "--yes", "--no-install-recommends"];
  // One package that this system lacks would keep all the others out.
  const known = packages.filter((name) => succeeds(["apt-get", "--simulate", "install", name], "ignore"));
  const installed = known.length > 0 && succeeds([...install, ...known], "inherit");
  const failed = packages.filter((name) => !installed || !known.includes(name));
  if (failed.length > 0) console.error(`apt could not install: ${failed.join(" ")}`);
}

function succeeds([program, ...args]: string[], errors: "inherit" | "ignore"): boolean {
  return spawnSync(program, args, { stdio: ["inherit", "ignore", errors] }).status === 0;
}

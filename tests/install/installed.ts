import { execFile, execFileSync } from "node:child_process";
import { cpSync, existsSync } from "node:fs";
import { join } from "node:path";
import process from "node:process";
import { promisify } from "node:util";
import { PROGRAM_FOLDER } from "../../server/program.ts";

const NOBODY = 65534;

export async function run([program, ...args], cwd) {
  return (await promisify(execFile)(program, args, { cwd, maxBuffer: Infinity })).stdout;
}

/** A new repository whose one commit is this working tree, so that uncommitted work is tested too. */
export async function commitWorkingTree(folder) {
  const listed = await run(
    ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"],
    PROGRAM_FOLDER,
  );
  for (const file of listed.split("\0").filter((file) => file && existsSync(join(PROGRAM_FOLDER, file)))) {
    cpSync(join(PROGRAM_FOLDER, file), join(folder, file));
  }
  const git = [
    "git",
    "-c",
    "user.name=Test",
    "-c",
    "user.email=test@example.org",
    "-c",
    "commit.gpgsign=false",
  ];
  for (const args of [["init"], ["add", "--all"], ["commit", "--quiet", "--message=Test"]]) {
    await run([...git, ...args], folder);
  }
  return folder;
}

/** `npm install -g` into a prefix, which is then read-only until it is disposed of. */
export async function install(spec, prefix) {
  await run(["npm", "install", "--global", "--prefix", prefix, spec], "/");
  await run(["chmod", "-R", "a+rX,a-w", prefix]);
  return {
    folder: join(prefix, "lib/node_modules/readout"),
    program: join(prefix, "bin/readout"),
    [Symbol.dispose]: () => execFileSync("chmod", ["-R", "u+w", prefix]),
  };
}

/** Runs a program in a home folder, with none of this process's settings, and never as root. */
export function asOrdinaryUser(program, home) {
  function start(args, { env = {}, input = "" } = {}) {
    const child = new Deno.Command(program, {
      args,
      cwd: home,
      clearEnv: true,
      env: { HOME: home, PATH: process.env.PATH, ...env },
      ...Deno.uid() === 0 && { uid: NOBODY, gid: NOBODY },
      stdin: "piped",
      stdout: "piped",
      stderr: "piped",
    }).spawn();
    const collect = async (name) => {
      for await (const text of child[name].pipeThrough(new TextDecoderStream())) {
        started.output += text;
        if (name === "stdout") started.stdout += text;
      }
    };
    const started = {
      pid: child.pid,
      stdout: "",
      output: "",
      running: true,
      exited: Promise.all([
        child.status,
        collect("stdout"),
        collect("stderr"),
        new Blob([input]).stream().pipeTo(child.stdin),
      ])
        .then(([{ code }]) => code).finally(() => started.running = false),
      async [Symbol.asyncDispose]() {
        await child[Symbol.asyncDispose]();
        await started.exited;
      },
    };
    return started;
  }
  return {
    start,
    /** The standard output of a command that must succeed. */
    async readout(...args) {
      const command = start(args);
      const code = await command.exited;
      if (code !== 0) throw new Error(`readout ${args.join(" ")} exited with ${code}:\n${command.output}`);
      return command.stdout;
    },
  };
}

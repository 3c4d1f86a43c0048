import { readdirSync, readFileSync, readlinkSync } from "node:fs";

/** The processes whose working folder lies in `folder`. */
export function processesUnder(folder) {
  return readdirSync("/proc").filter((name) => /^\d+$/.test(name)).flatMap((name) => {
    try {
      const cwd = readlinkSync(`/proc/${name}/cwd`);
      if (!`${cwd}/`.startsWith(`${folder}/`)) return [];
      const [, program, parent] = readFileSync(`/proc/${name}/stat`, "utf8").match(/\((.*)\) \S (\d+)/);
      return [{ pid: Number(name), parent: Number(parent), program, cwd }];
    } catch {
      return [];
    }
  });
}

export function descendsFrom(processes, { parent }, ancestor) {
  const above = processes.find(({ pid }) => pid === parent);
  return parent === ancestor || (above !== undefined && descendsFrom(processes, above, ancestor));
}

import { mkdir, readFile, rename, writeFile } from "node:fs/promises";
import { homedir } from "node:os";
import { dirname, join } from "node:path";

export type Environment = Record<string, string | undefined>;

export interface SavedLogin {
  url: string;
  token: string;
}

export function configFolder(environment: Environment): string {
  return join(environment.XDG_CONFIG_HOME || join(environment.HOME || homedir(), ".config"), "readout");
}

function loginPath(environment: Environment): string {
  return join(configFolder(environment), "login.json");
}

/** A damaged file counts as no sign-in, since signing in again mends both. */
export function readSavedLogin(environment: Environment): Promise<SavedLogin | undefined> {
  return readFile(loginPath(environment), "utf8").then(JSON.parse).catch(() => undefined);
}

export function saveLogin(environment: Environment, login: SavedLogin): Promise<void> {
  return writePrivately(loginPath(environment), login);
}

/** Writes JSON that only its owner can read. A new file takes the old one's place, whatever that one's mode. */
export async function writePrivately(path: string, value: unknown): Promise<void> {
  await mkdir(dirname(path), { recursive: true, mode: 0o700 });
  const draft = `${path}.${crypto.randomUUID()}`;
  await writeFile(draft, `${JSON.stringify(value, null, 2)}\n`, { mode: 0o600 });
  await rename(draft, path);
}

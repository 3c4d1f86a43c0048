import { globSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { ComponentType } from "preact";
import config from "../../fresh.config.ts";
import { PROGRAM_FOLDER } from "../program.ts";
import type { PageHandler } from "./page.tsx";

export const ROUTES_FOLDER = join(PROGRAM_FOLDER, config.routesDir);

export interface PageModule {
  handler: PageHandler;
  default: ComponentType<{ title: string }>;
}

/** The paths within the routes folder that are pages. */
export function pageFiles(): string[] {
  return globSync("**/*.{ts,tsx}", { cwd: ROUTES_FOLDER }).filter((file) => !/(^|\/)_|_test\./.test(file))
    .sort();
}

/** The pages by their files. The npm package has a fixed list in its place. */
export async function importPages(): Promise<Record<string, PageModule>> {
  const modules = pageFiles().map(async (file) => [
    file,
    await import(pathToFileURL(join(ROUTES_FOLDER, file)).href),
  ]);
  return Object.fromEntries(await Promise.all(modules));
}

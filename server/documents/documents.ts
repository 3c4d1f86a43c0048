import { Marked } from "marked";
import { readdir } from "node:fs/promises";
import { join } from "node:path";
import { Refused } from "../errors.ts";
import { PROGRAM_FOLDER } from "../program.ts";
import type { SiteSettings } from "../site_settings.ts";

const DOCS = join(PROGRAM_FOLDER, "docs");

export interface Document {
  title: string;
  html: string;
}

/** Pages link to each other as files; served, they are side by side without the extension. */
const markdown = new Marked({
  walkTokens(token) {
    if (token.type === "link") token.href = token.href.replace(/^([\w-]+)\.md(?=#|$)/, "/guide/$1");
  },
  // Wide tables and commands scroll, which the keyboard must be able to do too.
  hooks: { postprocess: (html) => html.replaceAll(/<(pre|table)>/g, '<$1 tabindex="0">') },
});

/** The manual's pages, by the name in their address. */
export async function listGuide(): Promise<{ name: string; title: string }[]> {
  const files = (await readdir(DOCS)).filter((file) => file.endsWith(".md"));
  const pages = await Promise.all(
    files.map(async (file) => ({
      name: file.slice(0, -3),
      title: titleOf(await Deno.readTextFile(join(DOCS, file))),
    })),
  );
  return pages.sort((a, b) => a.title.localeCompare(b.title));
}

export async function readGuide(name: string): Promise<Document> {
  if (!(await listGuide()).some((page) => page.name === name)) {
    throw new Refused("not_found", "Page Not Found");
  }
  return await readDocument(join(DOCS, `${name}.md`));
}

/** The operator's own terms, or else those that are true of any installation. */
export async function readTerms({ termsFile }: SiteSettings): Promise<Document> {
  try {
    return await readDocument(termsFile ?? join(PROGRAM_FOLDER, "static/terms/default.md"));
  } catch (error) {
    if (!(error instanceof Deno.errors.NotFound)) throw error;
    throw new Refused(
      "unavailable",
      "The terms cannot be read: the file in READOUT_TERMS_FILE does not exist.",
    );
  }
}

async function readDocument(path: string): Promise<Document> {
  const text = await Deno.readTextFile(path);
  return { title: titleOf(text), html: await markdown.parse(text) };
}

function titleOf(text: string): string {
  return /^# (.+)/m.exec(text)?.[1] ?? "Terms and Conditions";
}

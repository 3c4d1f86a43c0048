import { Lexer, type Tokens } from "marked";
import { join } from "node:path";
import { PROGRAM_FOLDER } from "../program.ts";

export interface Chapter {
  title: string;
  pages: { name: string; title: string }[];
}

/** The manual's chapters and pages, as the headings and lists of docs/README.md give them. */
export async function readContents(): Promise<Chapter[]> {
  const chapters: Chapter[] = [];
  for (const token of Lexer.lex(await Deno.readTextFile(join(PROGRAM_FOLDER, "docs/README.md")))) {
    if (token.type === "heading" && token.depth === 2) chapters.push({ title: token.text, pages: [] });
    if (token.type !== "list") continue;
    for (const { text } of token.items as Tokens.ListItem[]) {
      const [, title, name] = /^\[(.+?)\]\((.+?)\.md\)/.exec(text) ?? [];
      if (name) chapters.at(-1)?.pages.push({ name, title });
    }
  }
  return chapters;
}

import { Marked } from "marked";
import { globSync } from "node:fs";
import { join, posix } from "node:path";
import { Refused } from "../errors.ts";
import { PROGRAM_FOLDER } from "../program.ts";
import type { SiteSettings } from "../site_settings.ts";
import { type Chapter, readContents } from "./contents.ts";

const DOCS = join(PROGRAM_FOLDER, "docs");

export interface Document {
  title: string;
  html: string;
}

export interface GuidePage extends Document {
  name: string;
  chapters: Chapter[];
}

/** A page of the manual, by its path in docs/ without the extension, such as `methods/cnv`. */
export async function readGuide(name: string): Promise<GuidePage> {
  const text = await Deno.readTextFile(guideFile(`${name}.md`));
  // Pages link to each other as files; served, they have no extension.
  const served = (href: string): string =>
    /^(#|\w+:)/.test(href)
      ? href
      : posix.join("/guide", posix.dirname(name), href).replace(/\.md(?=#|$)/, "");
  return { ...render(text, served), name, chapters: await readContents() };
}

export async function readGuideImage(name: string): Promise<Response> {
  return new Response(await Deno.readFile(guideFile(`images/${name}`)), {
    headers: { "Content-Type": "image/png", "Cache-Control": "max-age=3600" },
  });
}

/** The operator's own terms, or else those that are true of any installation. */
export async function readTerms({ termsFile }: SiteSettings): Promise<Document> {
  try {
    return render(await Deno.readTextFile(termsFile ?? join(PROGRAM_FOLDER, "static/terms/default.md")));
  } catch (error) {
    if (!(error instanceof Deno.errors.NotFound)) throw error;
    throw new Refused(
      "unavailable",
      "The terms cannot be read: the file in READOUT_TERMS_FILE does not exist.",
    );
  }
}

/** The anchor that GitHub gives a heading, so that one link works there and in the portal. */
export function headingId(heading: string): string {
  return heading.toLowerCase().replace(/[^\p{L}\p{N}_ -]/gu, "").replaceAll(" ", "-");
}

/** The path comes from an address, so it must be one of those listed. */
function guideFile(path: string): string {
  if (!globSync(["**/*.md", "images/*.png"], { cwd: DOCS }).includes(path)) {
    throw new Refused("not_found", "Page Not Found");
  }
  return join(DOCS, path);
}

function render(text: string, address = (href: string): string => href): Document {
  const markdown = new Marked({
    walkTokens(token) {
      if (token.type === "link" || token.type === "image") token.href = address(token.href);
    },
    renderer: {
      heading({ depth, text, tokens }): string | false {
        return depth > 1 &&
          `<h${depth} id="${headingId(text)}">${this.parser.parseInline(tokens)}</h${depth}>\n`;
      },
    },
    // Wide tables and commands scroll, which the keyboard must be able to do too.
    hooks: { postprocess: (html) => html.replaceAll(/<(pre|table)>/g, '<$1 tabindex="0">') },
  });
  const title = /^# (.+)/m.exec(text)?.[1] ?? "Terms and Conditions";
  return { title, html: markdown.parse(text, { async: false }) };
}

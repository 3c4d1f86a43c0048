import { join } from "node:path";
import type { ComponentChildren } from "preact";
import { renderToString } from "preact-render-to-string";
import { PROGRAM_FOLDER } from "../../program.ts";

const STYLE_FILES = ["static/01_tokens.css", "static/03_base.css", "server/quality/pages/report_page.css"];

interface ReportPage {
  title: string;
  /** What it is about, in short phrases. */
  subject: string[];
  synthetic: boolean;
  links?: ComponentChildren;
  content: ComponentChildren;
}

/** A document with its styles inside, so that it can be saved, mailed and printed as one file. */
export async function reportPage({ title, subject, synthetic, links, content }: ReportPage): Promise<string> {
  const styles = await Promise.all(STYLE_FILES.map((file) => Deno.readTextFile(join(PROGRAM_FOLDER, file))));
  return "<!doctype html>" + renderToString(
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>{`${title} · ${subject[0]}`}</title>
        <link rel="icon" href="data:," />
        <style dangerouslySetInnerHTML={{ __html: styles.join("") }} />
      </head>
      <body>
        <main class="stack loose">
          <header class="row">
            <div class="stack tight">
              <h1>{title}</h1>
              <p class="soft prose">{subject.join(" · ")}</p>
            </div>
            <nav class="row push">{links}</nav>
          </header>
          {synthetic && (
            <p class="mark" data-tone="warning">Synthetic demo data. It describes no real person.</p>
          )}
          {content}
          <footer class="faint small">Readout is for research use only.</footer>
        </main>
      </body>
    </html>,
  );
}

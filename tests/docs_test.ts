import { marked } from "marked";
import assert from "node:assert/strict";
import { existsSync, globSync } from "node:fs";
import { dirname, join } from "node:path";
import { readContents } from "../server/documents/contents.ts";
import { headingId } from "../server/documents/documents.ts";

const ROOT = join(import.meta.dirname, "..");
const PAGES = new Map(
  globSync(["README.md", "docs/**/*.md"], { cwd: ROOT }).map((path) => [path, readPage(path)]),
);

function readPage(path) {
  const page = { anchors: [], links: [], code: [] };
  marked.walkTokens(marked.lexer(Deno.readTextFileSync(join(ROOT, path))), ({ type, text, href }) => {
    if (type === "heading") page.anchors.push(headingId(text));
    if (type === "code" || type === "codespan") page.code.push(text);
    if ((type === "link" || type === "image") && !/^\w+:/.test(href)) {
      const [file, anchor] = href.split("#");
      page.links.push({ href, anchor, target: file ? join(dirname(path), file) : path });
    }
  });
  return page;
}

Deno.test("every relative link, anchor and image of the manual resolves", () => {
  const broken = [...PAGES].flatMap(([path, { links }]) =>
    links.filter(({ target, anchor }) =>
      !existsSync(join(ROOT, target)) ||
      anchor !== undefined && !PAGES.get(target)?.anchors.includes(anchor) ||
      // The portal serves docs/ alone.
      path.startsWith("docs/") && !target.startsWith("docs/")
    ).map(({ href }) => `${path}: ${href}`)
  );
  assert.deepEqual(broken, []);
});

Deno.test("the contents list every page once, and every image is shown", async () => {
  const listed = (await readContents()).flatMap(({ pages }) => pages.map(({ name }) => `docs/${name}.md`));
  assert.deepEqual(listed.sort(), [...PAGES.keys()].filter((path) => !path.endsWith("README.md")).sort());
  const targets = [...PAGES.values()].flatMap(({ links }) => links.map(({ target }) => target));
  assert.deepEqual(globSync("docs/images/*", { cwd: ROOT }).filter((image) => !targets.includes(image)), []);
});

Deno.test("every source file that the manual names exists", () => {
  const source = /(?<![\w/.-])(?:bench|bin|cli|contract|genomics|scripts|server|static|tests)\/[\w/.*<-]+/g;
  const missing = [...PAGES].flatMap(([path, { code }]) =>
    (code.join("\n").match(source) ?? [])
      .filter((file) => !/[*<]/.test(file) && !existsSync(join(ROOT, file))).map((file) => `${path}: ${file}`)
  );
  assert.deepEqual(missing, []);
});

Deno.test("every page of the manual that the code names exists", () => {
  const files = globSync(
    "{bench,cli,components,contract,genomics,islands,routes,scripts,server}/**/*.{ts,tsx}",
    {
      cwd: ROOT,
    },
  ).filter((file) => !file.endsWith("_test.ts"));
  const missing = files.flatMap((file) =>
    [...Deno.readTextFileSync(join(ROOT, file)).matchAll(/"\/guide\/([\w/-]+)["#]|\bdocs\/([\w/-]+)\.md/g)]
      .filter(([, served, named]) => !PAGES.has(`docs/${served ?? named}.md`)).map(([text]) =>
        `${file}: ${text}`
      )
  );
  assert.deepEqual(missing, []);
});

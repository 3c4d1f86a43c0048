import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { chromium } from "playwright-core";
import { ADMIN } from "./test_server.ts";

const OFFLINE = [
  "--disable-gpu",
  "--disable-quic",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
];

/** The headless shell takes half of the whole browser's processor time. */
const FIND_BROWSER =
  "command -v chromium-headless-shell || command -v chromium || command -v chromium-browser";

/**
 * A real browser on one server. Disposing of it fails the test if a page threw, logged an error,
 * or asked any other host for anything.
 */
export async function openBrowser(url) {
  const executablePath = Deno.env.get("CHROMIUM") ??
    execFileSync("sh", ["-c", FIND_BROWSER], { encoding: "utf8" })
      .trim();
  const browser = await chromium.launch({ executablePath, args: OFFLINE });
  const faults = [];
  return {
    /** A page in a browser profile of its own, signed in through the form unless `user` is null. */
    async page(user = ADMIN, options = {}) {
      const context = await browser.newContext({
        baseURL: url,
        viewport: { width: 1440, height: 900 },
        // Without a graphics card, a spinner keeps a core busy.
        reducedMotion: "reduce",
        ...options,
      });
      context.setDefaultTimeout(60_000);
      context.on("request", (request) => {
        if (/^http/.test(request.url()) && new URL(request.url()).origin !== url) {
          faults.push(`A request left the server: ${request.url()}`);
        }
      });
      context.on("weberror", (error) => faults.push(error.error().stack));
      // The browser also logs each refusal by the server, which tests bring about on purpose.
      context.on("console", (line) => {
        if (line.type() === "error" && !/status of 4\d\d/.test(line.text())) faults.push(line.text());
      });
      const page = await context.newPage();
      if (user) {
        await page.goto("/welcome?dialog=sign-in");
        await page.getByLabel("E-mail").fill(user.email);
        await page.getByLabel("Password").fill(user.password);
        await page.getByRole("button", { name: "Sign in" }).click();
        await page.waitForURL((address) => address.pathname !== "/welcome");
        await hydrated(page);
      }
      return page;
    },
    async [Symbol.asyncDispose]() {
      await browser.close();
      assert.deepEqual(faults, []);
    },
  };
}

/** Opens an address and waits until its islands answer to clicks. */
export async function visit(page, path) {
  await page.goto(path);
  await hydrated(page);
}

export function hydrated(page) {
  return page.waitForFunction(() => !document.querySelector("[data-props]"));
}

/** The file that a click saves. */
export async function downloaded(page, click) {
  const [download] = await Promise.all([page.waitForEvent("download"), click()]);
  return { name: download.suggestedFilename(), path: await download.path() };
}

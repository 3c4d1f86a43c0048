import assert from "node:assert/strict";
import { popoverHtml } from "./inert_html.ts";

Deno.test("a popover shows a feature's text as text, and keeps only its rules", () => {
  assert.equal(
    popoverHtml([{ name: "<i>", value: '"><b>' }, "<hr/>", { html: "<a>" }, "<p>", {
      name: "Depth",
      value: 0,
    }]),
    '<div title="&#34;&#62;&#60;b&#62;"><span>&#60;i&#62;</span>&emsp;&#34;&#62;&#60;b&#62;</div><hr>' +
      '<div>&#60;p&#62;</div><div title="0"><span>Depth</span>&emsp;0</div>',
  );
});

import assert from "node:assert/strict";
import { createFormat } from "./format.ts";
import { localiseWarning } from "./localise_warning.ts";

const czech = (warning) =>
  localiseWarning(warning, createFormat({ numbers: "cs-CZ", timeZone: "UTC" })).replace(/\s/g, " ");

Deno.test("a warning's figures and counts follow the locale", () => {
  assert.equal(
    czech("Mean depth is 20.4x, below the minimum of 30x."),
    "Mean depth is 20,4×, below the minimum of 30×.",
  );
  assert.equal(
    czech("The share at 30x or more is 8.6%, below the minimum of 90%."),
    "The share at 30× or more is 8,6 %, below the minimum of 90 %.",
  );
  assert.equal(
    czech("Only 1,230 reads were kept (2,000,000 were not)."),
    "Only 1 230 reads were kept (2 000 000 were not).",
  );
});

Deno.test("names and coordinates in a warning stay as they are", () => {
  for (
    const warning of [
      "S1,234 and run.1x.fastq differ.",
      "No call at chr1:1,234 passes.",
      "GL000.1 is 2.5xyz.",
    ]
  ) {
    assert.equal(czech(warning), warning);
  }
});

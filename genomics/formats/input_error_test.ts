import assert from "node:assert/strict";
import { InputError } from "./input_error.ts";
import { inputFile } from "./input_file.ts";

Deno.test("an error names the file without its folder, then the line and the cause", () => {
  const error = InputError.at(inputFile("/runs/7/S1.vcf").name, 12, "POS is missing.");
  assert.equal(String(error), "InputError: S1.vcf, line 12: POS is missing.");
});

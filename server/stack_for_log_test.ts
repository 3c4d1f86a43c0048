import assert from "node:assert/strict";
import { InputError } from "../genomics/formats/input_error.ts";
import { stackForLog } from "./stack_for_log.ts";

Deno.test("leaves out messages and fields that quote data, and keeps the place", () => {
  for (
    const error of [
      Object.assign(new Error('invalid input syntax for type date: "Novák\n    at home"'), { code: "22007" }),
      Object.assign(new Error("duplicate key value"), { code: "23505", detail: "Key (surname)=(Novák)" }),
      new InputError("Novák.vcf is empty."),
    ]
  ) {
    assert.doesNotMatch(stackForLog(error), /Novák|at home/);
    assert.match(stackForLog(error), /stack_for_log_test/);
  }
});

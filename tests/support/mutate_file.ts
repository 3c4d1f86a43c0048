import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import * as fc from "fast-check";
import { InputError } from "../../genomics/formats/input_error.ts";
import { type InputFile, inputFile } from "../../genomics/formats/input_file.ts";
import { tempDir } from "./temp_dir.ts";

const SCRAPS = [...'\t\n\r ,:;=.<>[]"#@+/|*\0\xff', "", "-1", "0", "9e99", "99999999999", "__proto__"];
const EDIT = fc.tuple(
  fc.nat(999),
  fc.oneof({ weight: 9, arbitrary: fc.nat(6) }, { weight: 1, arbitrary: fc.constant(Infinity) }),
  fc.constantFrom(...SCRAPS),
  fc.constantFrom(1, 1, 1, 1, 1, 2, 3000),
);

/**
 * Damages the samples in seeded ways: characters dropped, swapped or repeated, and the end cut off. `read` must
 * take each file, or refuse it with an `InputError` that starts with its name.
 */
export async function assertSurvivesMutation(
  samples: string[],
  read: (file: InputFile) => Promise<unknown>,
  runs = 200,
): Promise<void> {
  using dir = tempDir();
  const edits = fc.array(EDIT, { minLength: 1, maxLength: 3 });
  await fc.assert(
    fc.asyncProperty(fc.constantFrom(...samples), edits, async (sample: string, changes) => {
      const text = changes.reduce((text, [place, length, scrap, times]) => {
        const at = Math.floor(text.length * place / 1000);
        return text.slice(0, at) + scrap.repeat(times) + text.slice(at + length);
      }, sample);
      await read(inputFile(dir.write("mutant", Buffer.from(text, "latin1")))).catch((error) => {
        if (!(error instanceof InputError)) throw error;
        assert.match(error.message, /^mutant/);
      });
      // A file that is overwritten is flushed to the disk first, which takes longer than reading it.
      Deno.removeSync(`${dir.path}/mutant`);
    }),
    { seed: 1, numRuns: runs },
  );
}

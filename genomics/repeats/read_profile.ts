import { join } from "node:path";
import { MicrosatelliteProfile } from "../../contract/biomarker_results.ts";
import { InputError } from "../formats/input_error.ts";
import { MICROSATELLITES } from "../pipeline/layout.ts";

/** Reads a sample's `microsatellites.json`, given the file or the results folder that holds it. */
export async function readProfile(path: string): Promise<MicrosatelliteProfile> {
  const advice = `Give the results folder of a somatic analysis, or its ${MICROSATELLITES}.`;
  let text: string;
  try {
    text = await Deno.readTextFile((await Deno.stat(path)).isDirectory ? join(path, MICROSATELLITES) : path);
  } catch (error) {
    if (!(error instanceof Deno.errors.NotFound)) throw error;
    throw new InputError(`There is no ${MICROSATELLITES} at ${path}. ${advice}`);
  }
  try {
    return MicrosatelliteProfile.parse(JSON.parse(text));
  } catch {
    throw new InputError(`${path} does not hold microsatellite lengths. ${advice}`);
  }
}

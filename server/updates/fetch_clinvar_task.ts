import { installReference } from "../../genomics/reference/install/install_reference.ts";

export default async function fetchClinvarTask(input: { out: string; mirror?: string }): Promise<void> {
  await installReference({ ...input, onlyClinvar: true });
}

import { z } from "zod";

export const StoreEnvironment = z.object({ READOUT_DATA: z.string().optional() });

export type StoreSettings = Record<string, never>;

export function storeSettings(_values: z.infer<typeof StoreEnvironment>): StoreSettings {
  return {};
}

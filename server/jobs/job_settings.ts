import { z } from "zod";

export const JobEnvironment = z.object({ READOUT_DATA: z.string().optional() });

export type JobSettings = Record<string, never>;

export function jobSettings(_values: z.infer<typeof JobEnvironment>): JobSettings {
  return {};
}

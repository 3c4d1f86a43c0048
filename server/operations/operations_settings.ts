import { z } from "zod";

export const OperationsEnvironment = z.object({ READOUT_DATA: z.string().optional() });

export type OperationsSettings = Record<string, never>;

export function operationsSettings(_values: z.infer<typeof OperationsEnvironment>): OperationsSettings {
  return {};
}

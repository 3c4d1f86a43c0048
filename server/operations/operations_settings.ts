import { z } from "zod";
import { LOG_FORMATS, LOG_LEVELS, type LogSettings } from "../log.ts";

export const OperationsEnvironment = z.object({
  READOUT_LOG_LEVEL: z.enum(LOG_LEVELS).optional(),
  READOUT_LOG_FORMAT: z.enum(LOG_FORMATS).optional(),
  READOUT_METRICS_HOST: z.string().default("127.0.0.1"),
  READOUT_METRICS_PORT: z.coerce.number().int().min(0).max(65535).optional(),
});

export interface OperationsSettings {
  log: LogSettings;
  /** Metrics have a port of their own, so that the portal's proxy cannot publish them. */
  metrics?: { host: string; port: number };
}

export function operationsSettings(values: z.infer<typeof OperationsEnvironment>): OperationsSettings {
  const { READOUT_METRICS_HOST: host, READOUT_METRICS_PORT: port } = values;
  return {
    log: { level: values.READOUT_LOG_LEVEL, format: values.READOUT_LOG_FORMAT },
    metrics: port === undefined ? undefined : { host, port },
  };
}

import { stackForLog } from "./stack_for_log.ts";

/** Each takes in those after it. `request` is one line for each answered request. */
export const LOG_LEVELS = ["request", "info", "warn", "error"] as const;
export const LOG_FORMATS = ["json", "text"] as const;

type LogLevel = typeof LOG_LEVELS[number];

export interface LogSettings {
  level?: LogLevel;
  format?: typeof LOG_FORMATS[number];
}

/** Ids and counts, never a personal value. `error` is whatever was thrown. */
export type LogFields = Record<string, unknown>;

const onTerminal = Deno.stderr.isTerminal();
let current: Required<LogSettings> = { level: "warn", format: onTerminal ? "text" : "json" };

/** For a process that serves or works. Any other says only what goes wrong. */
export function configureLog({ level, format }: LogSettings): void {
  // On a terminal, requests would scroll the first password away.
  current = { level: level ?? (onTerminal ? "info" : "request"), format: format ?? current.format };
}

/** For a task's process, which writes to the same log. */
export function logSettings(): LogSettings {
  return current;
}

export function logLine(
  format: Required<LogSettings>["format"],
  level: LogLevel,
  message: string,
  { error, ...fields }: LogFields,
): string {
  const head = { time: new Date().toISOString(), level, message };
  const stack = error === undefined ? undefined : stackForLog(error);
  if (format === "json") return JSON.stringify({ ...head, ...fields, ...head, error: stack });
  const pairs = Object.entries(fields).filter(([, value]) => value !== undefined)
    .map(([name, value]) => ` ${name}=${JSON.stringify(value).replace(/^"([^\s\\]+)"$/, "$1")}`);
  return `${head.time} ${level.toUpperCase()} ${message}${pairs.join("")}${stack ? `\n${stack}` : ""}`;
}

function writer(level: LogLevel): (message: string, fields?: LogFields) => void {
  return (message, fields = {}) => {
    if (LOG_LEVELS.indexOf(level) < LOG_LEVELS.indexOf(current.level)) return;
    try {
      console.error("%s", logLine(current.format, level, message, fields));
    } catch {
      // A log on a full disk must not fail the work that it describes.
    }
  };
}

export const log = {
  request: writer("request"),
  info: writer("info"),
  warn: writer("warn"),
  error: writer("error"),
};

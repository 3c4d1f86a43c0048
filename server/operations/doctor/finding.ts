export interface Finding {
  check: string;
  /** A problem loses data or stops work. A warning may. */
  status: "ok" | "warning" | "problem";
  message: string;
  /** What to do, unless all is well. */
  advice?: string;
}

export type Verdict = Omit<Finding, "check">;

export function ok(message: string): Verdict {
  return { status: "ok", message };
}

export function warning(message: string, advice: string): Verdict {
  return { status: "warning", message, advice };
}

export function problem(message: string, advice: string): Verdict {
  return { status: "problem", message, advice };
}

/** Runs one check. If it throws, that is a problem with the given advice, and the other checks go on. */
export async function examine(
  check: string,
  verdicts: AsyncIterable<Verdict> | Iterable<Verdict>,
  adviceOnFailure: string,
): Promise<Finding[]> {
  const findings: Finding[] = [];
  try {
    for await (const verdict of verdicts) findings.push({ check, ...verdict });
  } catch (error) {
    findings.push({ check, ...problem((error as Error).message, adviceOnFailure) });
  }
  return findings;
}

export function sizeText(bytes: number): string {
  return bytes < 1e9 ? `${Math.round(bytes / 1e6)} MB` : `${(bytes / 1e9).toFixed(1)} GB`;
}

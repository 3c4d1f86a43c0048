import { Buffer } from "node:buffer";
import { z } from "zod";
import { classOfLabel } from "../../contract/classes.ts";
import { contigKey } from "../../contract/contigs.ts";
import type { Allele } from "../../contract/effects.ts";

/** GeneBe's limit for one request. */
export const GENEBE_BATCH = 1000;

export interface Opinion {
  class: number | null;
  points: number | null;
  criteria: string;
  gene: string | null;
  transcript: string | null;
}

export type GenebeAnswer =
  /** One for each allele, in order. */
  | { outcome: "answered"; opinions: Opinion[] }
  | { outcome: "busy" | "broken" | "refused"; problem: string; retryAfterSeconds?: number };

const TIMEOUT_MS = 5 * 60_000;
const NO_OPINION: Opinion = { class: null, points: null, criteria: "", gene: null, transcript: null };

const Text = z.string().max(1000).regex(/^[ -~]*$/).nullish();
const Reply = z.object({
  variants: z.array(z.object({
    chr: z.string().nullish(),
    pos: z.number().nullish(),
    ref: z.string().nullish(),
    alt: z.string().nullish(),
    acmg_classification: Text,
    acmg_score: z.number().int().min(-1000).max(1000).nullish(),
    acmg_criteria: Text,
    gene_symbol: Text,
    transcript: Text,
  })),
});

/** One request. A problem never quotes GeneBe's answer or the error, since either could repeat the key. */
export async function fetchOpinions(
  service: { url: string; email: string | null; key: string | null },
  alleles: Allele[],
  signal: AbortSignal,
): Promise<GenebeAnswer> {
  const url = new URL(service.url);
  url.searchParams.set("genome", "hg38");
  const headers = new Headers({ "Content-Type": "application/json", Accept: "application/json" });
  if (service.key) {
    headers.set(
      "Authorization",
      `Basic ${Buffer.from(`${service.email}:${service.key}`).toString("base64")}`,
    );
  }
  const body = JSON.stringify(
    alleles.map(({ contig, position, ref, alt }) => ({
      chr: contig === "MT" ? "M" : contig,
      pos: position,
      ref,
      alt,
    })),
  );
  const timeout = new AbortController();
  const timer = setTimeout(() => timeout.abort(), TIMEOUT_MS);
  try {
    const stop = AbortSignal.any([signal, timeout.signal]);
    const response = await fetch(url, { method: "POST", headers, body, redirect: "manual", signal: stop });
    const text = await response.text();
    return response.ok ? readReply(text, alleles) : refusal(response);
  } catch {
    signal.throwIfAborted();
    return { outcome: "broken", problem: `GeneBe could not be reached at ${url.host}.` };
  } finally {
    clearTimeout(timer);
  }
}

function refusal({ status, headers }: Response): GenebeAnswer {
  const retryAfterSeconds = parseRetryAfter(headers.get("Retry-After"));
  if (status === 429) {
    return { outcome: "busy", problem: "GeneBe's limit on requests is reached.", retryAfterSeconds };
  }
  if (status >= 500) {
    return { outcome: "broken", problem: `GeneBe answered with error ${status}.`, retryAfterSeconds };
  }
  const problem = status === 401 || status === 403
    ? "GeneBe did not accept the account. An owner can set its e-mail address and key in Settings."
    : `GeneBe refused the request with status ${status}. Check READOUT_GENEBE_URL.`;
  return { outcome: "refused", problem };
}

/** The header holds seconds or a date. */
export function parseRetryAfter(header: string | null, now = Date.now()): number | undefined {
  if (!header) return undefined;
  const seconds = /^\d+$/.test(header) ? Number(header) : Math.ceil((Date.parse(header) - now) / 1000);
  return Number.isNaN(seconds) ? undefined : Math.max(0, seconds);
}

/** Answers are matched by allele and never by their order: a class must not land on another variant. */
function readReply(text: string, alleles: Allele[]): GenebeAnswer {
  const reply = Reply.safeParse(parseJson(text));
  const byAllele = new Map(
    reply.data?.variants.map((one) => [`${contigKey(one.chr ?? "")} ${one.pos} ${one.ref} ${one.alt}`, one]),
  );
  if (byAllele.size === 0) return { outcome: "broken", problem: "GeneBe's answer could not be read." };
  const opinions = alleles.map(({ contig, position, ref, alt }): Opinion => {
    const found = byAllele.get(`${contig} ${position} ${ref} ${alt}`);
    const value = classOfLabel(found?.acmg_classification ?? "");
    if (!found || !value) return NO_OPINION;
    return {
      class: value,
      points: found.acmg_score ?? null,
      criteria: found.acmg_criteria ?? "",
      gene: found.gene_symbol ?? null,
      transcript: found.transcript ?? null,
    };
  });
  return { outcome: "answered", opinions };
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

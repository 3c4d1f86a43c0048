// Only types come from the schemas, so that neither a page nor the command line has to load zod.
import type { Call, FileCall, Input, Output } from "../contract/api/api.ts";
import type { ErrorBody } from "../contract/api/endpoint.ts";
import { fromWire, toWire } from "../contract/wire_names.ts";

export class ApiError extends Error {
  override name = "ApiError";

  constructor(readonly status: number, readonly code: string, message: string) {
    super(message);
  }

  static fromBody(status: number, body: string): ApiError {
    try {
      const { error } = JSON.parse(body) as ErrorBody;
      return new ApiError(status, error.code, error.message);
    } catch {
      return new ApiError(status, "unexpected_answer", `The server answered with status ${status}.`);
    }
  }
}

export interface ApiClientOptions {
  /** The server's address; empty for the page's own. */
  origin: string;
  headers?: Record<string, string>;
}

export class ApiClient {
  constructor(readonly options: ApiClientOptions) {}

  async call<C extends Call>(call: C, input: Input<C>, signal?: AbortSignal): Promise<Output<C>> {
    const { origin } = this.options;
    const text = await (await this.#request(call, input, signal)).text().catch((error) => {
      throw signal?.aborted ? error : unreachable(origin);
    });
    try {
      return fromWire(JSON.parse(text)) as Output<C>;
    } catch {
      throw new ApiError(
        200,
        "unexpected_answer",
        `The server${at(origin)} does not answer as Readout does.`,
      );
    }
  }

  /** For calls that answer with a file. */
  fetch<C extends FileCall>(call: C, input: Input<C>): Promise<Response> {
    return this.#request(call, input);
  }

  /** The address of a GET call, for a link. */
  url<C extends Call & `GET ${string}`>(call: C, input: Input<C>): string {
    return this.#address(call, input).url;
  }

  async #request(call: string, input: unknown, signal?: AbortSignal): Promise<Response> {
    const { origin, headers } = this.options;
    const { method, url, body } = this.#address(call, input);
    let response: Response;
    try {
      response = await fetch(url, {
        method,
        body,
        signal,
        headers: { "Content-Type": "application/json", ...headers },
      });
    } catch (error) {
      if (signal?.aborted) throw error;
      throw unreachable(origin);
    }
    if (!response.ok) throw ApiError.fromBody(response.status, await response.text());
    return response;
  }

  #address(call: string, input: unknown): { method: string; url: string; body?: string } {
    const [method, template] = call.split(" ");
    const fields = new Map(Object.entries(toWire(input) as Record<string, unknown>));
    const path = template.replace(/\{(\w+)\}/g, (_, name) => {
      const value = encodeURIComponent(String(fields.get(name)));
      fields.delete(name);
      return value;
    });
    const url = `${this.options.origin}/ra${path}`;
    if (method !== "GET") return { method, url, body: JSON.stringify(Object.fromEntries(fields)) };
    const given = [...fields].filter(([, value]) => value !== undefined && value !== null);
    const query = new URLSearchParams(given.map(([name, value]) => [name, String(value)]));
    return { method, url: given.length > 0 ? `${url}?${query}` : url };
  }
}

export function unreachable(origin: string): ApiError {
  return new ApiError(0, "unreachable", `The server${at(origin)} cannot be reached. Is it running?`);
}

function at(origin: string): string {
  return origin && ` at ${origin}`;
}

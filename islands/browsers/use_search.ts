import { useRef } from "react";
import type { Call, Input, Output } from "../../contract/api/api.ts";
import { type Query, useQuery } from "../shared/use_query.ts";

/** What the server rendered the page with. */
export interface Rendered<C extends Call> {
  input: Input<C>;
  output: Output<C>;
}

const TYPING_MS = 250;

/** A search is mounted again after a visit to a project, when what the server rendered may answer another. */
export function useSearch<C extends Call>(
  call: C,
  input: Input<C> | null,
  rendered: Rendered<C> | undefined,
): Query<Output<C>> {
  const fits = useRef(rendered && JSON.stringify(rendered.input) === JSON.stringify(input));
  return useQuery(call, input, { initial: fits.current ? rendered!.output : undefined, delay: TYPING_MS });
}

import type { VNode } from "preact";
import { Notice } from "./Notice.tsx";

/** Stands in for an answer that has not come, or with `error` says why it will not. */
export function Loading({ error }: { error?: string }): VNode {
  return error
    ? <Notice tone="danger">{error}</Notice>
    : <div class="skeleton" role="status" aria-label="Loading" />;
}

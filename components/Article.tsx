import type { VNode } from "preact";

/** Running text from the project's or the operator's own Markdown. Never pass it what a user wrote. */
export function Article({ html }: { html: string }): VNode {
  // deno-lint-ignore react-no-danger
  return <article class="article" dangerouslySetInnerHTML={{ __html: html }} />;
}

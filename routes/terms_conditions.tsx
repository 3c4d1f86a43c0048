import type { VNode } from "preact";
import { Article } from "../components/Article.tsx";
import { readTerms } from "../server/documents/documents.ts";
import { pageHandler, type PageProps } from "../server/web/page.tsx";

export const handler = pageHandler({
  access: "public",
  GET: ({ services }) => readTerms(services.settings.site),
});

export default function Terms({ html }: PageProps<typeof handler>): VNode {
  return (
    <div class="page narrow">
      <Article html={html} />
    </div>
  );
}

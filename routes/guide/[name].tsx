import type { VNode } from "preact";
import { Article } from "../../components/Article.tsx";
import { listGuide, readGuide } from "../../server/documents/documents.ts";
import { pageHandler, type PageProps } from "../../server/web/page.tsx";

export const handler = pageHandler({
  access: "public",
  async GET({ http }) {
    const name = http.req.param("name")!;
    return { ...await readGuide(name), name, pages: await listGuide() };
  },
});

export default function Guide({ html, name, pages }: PageProps<typeof handler>): VNode {
  return (
    <div class="page narrow guide">
      <Article html={html} />
      <nav aria-label="The manual">
        {pages.map((page) => (
          <a
            key={page.name}
            class="menu-item"
            href={`/guide/${page.name}`}
            aria-current={page.name === name ? "page" : undefined}
          >
            {page.title}
          </a>
        ))}
      </nav>
    </div>
  );
}

import type { VNode } from "preact";
import { Article } from "../../components/Article.tsx";
import type { GuidePage } from "../../server/documents/documents.ts";

export function Guide({ html, name, chapters }: GuidePage): VNode {
  return (
    <div class="page narrow guide">
      <Article html={html} />
      <nav aria-label="The manual">
        {chapters.map(({ title, pages }) => (
          <details
            key={title}
            open={pages.some((page) => page.name === name)}
          >
            <summary>{title}</summary>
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
          </details>
        ))}
      </nav>
    </div>
  );
}

import type { VNode } from "preact";
import Provider, { type Section, SECTIONS } from "../../islands/provider/index.tsx";
import { Refused } from "../../server/errors.ts";
import { Island, pageHandler, type PageProps } from "../../server/web/page.tsx";

export const handler = pageHandler({
  access: "admin",
  GET({ http }) {
    const section = http.req.param("section") as Section;
    if (!Object.hasOwn(SECTIONS, section)) throw new Refused("not_found", "There is no such page.");
    return { title: SECTIONS[section].title, section, search: new URL(http.req.url).search };
  },
});

export default function ProviderPage({ title, section, search }: PageProps<typeof handler>): VNode {
  return (
    <div class={section === "jobs" ? "page" : "page narrow"}>
      <h1 class="visually-hidden">{title}</h1>
      <Island name="provider" of={Provider} props={{ section, search }} />
    </div>
  );
}

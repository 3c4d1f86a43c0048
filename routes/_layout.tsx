import type { ComponentChildren, VNode } from "preact";
import { useContext } from "react";
import { useProfile } from "../components/viewer.ts";
import { ROLE } from "../contract/roles.ts";
import UserMenu from "../islands/user-menu/index.tsx";
import { Island, PageContext } from "../server/web/page.tsx";

const SECTIONS = [
  { label: "Projects", href: "/pro/gens", role: ROLE.guest },
  { label: "Pseudopanels", href: "/pseudopanels" },
  { label: "Settings", href: "/settings", role: ROLE.owner },
];

export default function Layout({ children }: { children: ComponentChildren }): VNode {
  const { assets, url } = useContext(PageContext);
  const profile = useProfile();
  return (
    <>
      <header class="navbar">
        <a class="brand" href="/">
          <img src={assets.url("icon")} alt="" width={22} height={22} />
          Readout
        </a>
        {profile && (
          <>
            <nav aria-label="Main">
              {SECTIONS.filter(({ role = ROLE.viewer }) => profile.roleLevel >= role).map((
                { label, href },
              ) => (
                <a key={href} href={href} aria-current={url.pathname.startsWith(href) ? "page" : undefined}>
                  {label}
                </a>
              ))}
            </nav>
            <Island name="user-menu" of={UserMenu} props={{}} />
          </>
        )}
      </header>
      <main>{children}</main>
      <footer class="footer">Readout is for research use only.</footer>
    </>
  );
}

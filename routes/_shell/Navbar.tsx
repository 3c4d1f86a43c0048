import { ChevronDown } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { useContext } from "react";
import { Badge } from "../../components/Badge.tsx";
import { useProfile } from "../../components/viewer.ts";
import { BRANDS } from "../../contract/brands.ts";
import QuickSearch from "../../islands/quick-search/index.tsx";
import UserMenu from "../../islands/user-menu/index.tsx";
import { Island, PageContext } from "../../server/web/page.tsx";
import { Mark } from "./Mark.tsx";
import { isCurrent, type Link, navigationOf, type Section } from "./navigation.ts";

/** Its links need no script: the menus are native popovers. */
export function Navbar(): VNode {
  const { brand, url } = useContext(PageContext);
  const profile = useProfile();
  if (!profile) {
    return (
      <Bar>
        <nav class="push" aria-label="Account">
          <a href="/welcome?dialog=register">Register</a>
          <a href="/welcome?dialog=sign-in">Sign-In</a>
        </nav>
      </Bar>
    );
  }
  const { home, sections } = navigationOf(profile, brand);
  const current = sections.find(({ links }) => links.some((link) => isCurrent(link, url)));
  const pages = [...home, ...sections.flatMap(({ links }) => links)].filter(({ disabled }) => !disabled)
    .map(({ label, href }) => ({ label, href }));
  return (
    <>
      <Bar>
        <nav aria-label="Main">
          {home.map((link) => <PageLink key={link.href} link={link} />)}
          {sections.map((section) => (
            <SectionMenu key={section.label} section={section} current={section === current} />
          ))}
        </nav>
        <div class="row push">
          {profile.trial && <Badge tone="warning">Trial edition</Badge>}
          {profile.workspace && !profile.needsTotp && (
            <Island name="quick-search" of={QuickSearch} props={{ pages }} />
          )}
          <Island name="user-menu" of={UserMenu} props={{ showWorkspaceId: brand === "default" }} />
        </div>
      </Bar>
      {current?.tabbed && (
        <nav class="section-tabs" aria-label={`Pages under ${current.label}`}>
          {current.links.map((link) => <PageLink key={link.href} link={link} />)}
        </nav>
      )}
    </>
  );
}

function Bar({ children }: { children: ComponentChildren }): VNode {
  return (
    <header class="navbar">
      <a class="brand" href="/welcome">
        <Mark /> {BRANDS[useContext(PageContext).brand].name}
      </a>
      {children}
    </header>
  );
}

function SectionMenu({ section: { label, links }, current }: { section: Section; current: boolean }): VNode {
  return (
    <span class="nav-menu">
      <button type="button" popovertarget={`menu-${label}`} data-current={current || undefined}>
        {label} <ChevronDown size={13} />
      </button>
      <div id={`menu-${label}`} class="popover" popover="auto">
        {links.map((link) =>
          link.disabled
            ? (
              <span key={link.href} class="menu-item" aria-disabled="true">
                {link.label} <small>not enabled for you</small>
              </span>
            )
            : <PageLink key={link.href} link={link} inMenu />
        )}
      </div>
    </span>
  );
}

function PageLink({ link, inMenu }: { link: Link; inMenu?: boolean }): VNode {
  const { url } = useContext(PageContext);
  return (
    <a
      class={inMenu ? "menu-item" : undefined}
      href={link.href}
      aria-current={isCurrent(link, url) ? "page" : undefined}
    >
      {link.label}
    </a>
  );
}

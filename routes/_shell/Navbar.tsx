import { ChevronDown } from "lucide-preact";
import type { VNode } from "preact";
import { useContext } from "react";
import { Badge } from "../../components/Badge.tsx";
import { useProfile } from "../../components/viewer.ts";
import type { Profile } from "../../contract/api/accounts.ts";
import { BRANDS } from "../../contract/brands.ts";
import { ROLE } from "../../contract/roles.ts";
import { APPLICATION_KEYS, APPLICATIONS } from "../../contract/workflows.ts";
import UserMenu from "../../islands/user-menu/index.tsx";
import { Island, PageContext } from "../../server/web/page.tsx";
import { Mark } from "./Mark.tsx";

interface Link {
  label: string;
  href: string;
  /** The addresses at which it is the current one, besides its own. */
  also?: RegExp;
  shown?: (profile: Profile) => boolean;
}

const from = (level: number): Link["shown"] => ({ roleLevel }) => roleLevel >= level;
const forAdmin: Link["shown"] = ({ isAdmin }) => isAdmin;

const SECTIONS: (Link | { label: string; links: Link[] })[] = [
  {
    label: "Patients",
    links: [
      {
        label: "All Patients",
        href: "/pro/patients",
        also: /patientsall|light\/patients/,
        shown: from(ROLE.viewer),
      },
      { label: "Statim", href: "/patients/statim", also: /statim/, shown: from(ROLE.viewer) },
      {
        label: "Search by Variant",
        href: "/patients/byvariant",
        also: /byvariant/,
        shown: from(ROLE.viewer),
      },
    ],
  },
  {
    label: "Laboratory",
    links: [
      { label: "Global Database", href: "/variants/variantsall", shown: from(ROLE.viewer) },
      { label: "Updates", href: "/updates", shown: from(ROLE.viewer) },
      { label: "Workflows", href: "/workflow/0", also: /^\/workflow/, shown: from(ROLE.viewer) },
      { label: "Pseudopanels", href: "/pseudopanels", shown: from(ROLE.viewer) },
      { label: "Settings", href: "/settings", shown: from(ROLE.owner) },
      { label: "Members", href: "/members", shown: from(ROLE.owner) },
      { label: "Audit log", href: "/audit", shown: from(ROLE.owner) },
    ],
  },
  {
    label: "Provider",
    links: [
      { label: "Workspaces", href: "/provider/workspaces", shown: forAdmin },
      { label: "Registrations", href: "/provider/registrations", shown: forAdmin },
      { label: "Accounts", href: "/provider/accounts", shown: forAdmin },
      { label: "Mail outbox", href: "/provider/outbox", shown: forAdmin },
      { label: "References", href: "/provider/references", shown: forAdmin },
      { label: "Jobs", href: "/provider/jobs", shown: forAdmin },
      { label: "Provider's audit log", href: "/provider/audit", shown: forAdmin },
    ],
  },
];

/** It needs no script: the menus are native popovers. */
export function Navbar(): VNode {
  const { brand } = useContext(PageContext);
  const profile = useProfile();
  return (
    <header class="navbar">
      <a class="brand" href="/welcome">
        <Mark />
        {BRANDS[brand].name}
      </a>
      {profile ? <Sections profile={profile} /> : (
        <nav class="push" aria-label="Account">
          <a href="/welcome?dialog=register">Register</a>
          <a href="/welcome?dialog=sign-in">Sign-In</a>
        </nav>
      )}
    </header>
  );
}

function Sections({ profile }: { profile: Profile }): VNode {
  const { brand, url: { pathname } } = useContext(PageContext);
  const isCurrent = ({ href, also }: Link): boolean => pathname === href || Boolean(also?.test(pathname));
  const allowed = ({ shown }: Link): boolean => shown?.(profile) ?? true;
  const link = (one: Link, className?: string): VNode => (
    <a key={one.href} class={className} href={one.href} aria-current={isCurrent(one) ? "page" : undefined}>
      {one.label}
    </a>
  );
  const menu = (label: string, current: boolean, items: VNode[]): VNode | false =>
    items.length > 0 && (
      <span key={label} class="nav-menu">
        <button type="button" popovertarget={`menu-${label}`} data-current={current || undefined}>
          {label}
          <ChevronDown size={13} />
        </button>
        <div id={`menu-${label}`} class="popover" popover="auto">{items}</div>
      </span>
    );

  const apps = BRANDS[brand].apps.map((key) => ({
    label: APPLICATIONS[key],
    href: `/pro/${key}`,
    enabled: profile.apps[key],
  }));
  const inWorkspace = profile.workspace !== null;
  return (
    <>
      <nav aria-label="Main">
        {inWorkspace &&
          link({ label: "Dashboard", href: "/dashboard", also: /dashboard$|overview$|worklist/ })}
        {inWorkspace &&
          link({
            label: "Projects",
            href: "/pro",
            also: new RegExp(`internal$|^/pro/(${APPLICATION_KEYS.join("|")})$`),
          })}
        {inWorkspace && menu(
          "Applications",
          false,
          apps.map((app) =>
            app.enabled
              ? link(app, "menu-item")
              : (
                <span key={app.href} class="menu-item" aria-disabled="true">
                  {app.label} <small>not enabled for you</small>
                </span>
              )
          ),
        )}
        {SECTIONS.map((section) =>
          "links" in section
            ? menu(
              section.label,
              section.links.some(isCurrent),
              section.links.filter(allowed).map((one) => link(one, "menu-item")),
            )
            : allowed(section) && link(section)
        )}
      </nav>
      <div class="row push">
        {profile.trial && <Badge tone="warning">Trial edition</Badge>}
        <Island name="user-menu" of={UserMenu} props={{ showWorkspaceId: brand === "default" }} />
      </div>
    </>
  );
}

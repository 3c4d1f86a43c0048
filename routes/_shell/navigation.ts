import type { Profile } from "../../contract/api/accounts.ts";
import { type BrandKey, BRANDS } from "../../contract/brands.ts";
import { ROLE } from "../../contract/roles.ts";
import { APPLICATIONS } from "../../contract/workflows.ts";

export interface Link {
  label: string;
  href: string;
  /** The addresses at which it is the current one, besides its own. */
  also?: RegExp;
  /** It is listed, but this user may not open it. */
  disabled?: boolean;
}

export interface Section {
  label: string;
  links: Link[];
  /** Its pages show each other as tabs. */
  tabbed?: boolean;
}

const HOME: Link[] = [
  { label: "Dashboard", href: "/dashboard", also: /dashboard$|overview$|worklist/ },
  { label: "Projects", href: "/projects/internal", also: /internal$/ },
];

const PATIENTS: Link[] = [
  { label: "All Patients", href: "/pro/patients", also: /patientsall|light\/patients/ },
  { label: "Statim", href: "/patients/statim", also: /statim/ },
  { label: "Search by Variant", href: "/patients/byvariant", also: /byvariant/ },
];

const LABORATORY: Link[] = [
  { label: "Global Database", href: "/variants/variantsall" },
  { label: "Updates", href: "/updates" },
  { label: "Workflows", href: "/workflow/0", also: /^\/workflow/ },
  { label: "Pseudopanels", href: "/pseudopanels" },
];

const OWNERS: Link[] = [
  { label: "Settings", href: "/settings" },
  { label: "Members", href: "/members" },
  { label: "Audit log", href: "/audit" },
];

const PROVIDER: Link[] = [
  { label: "Workspaces", href: "/provider/workspaces" },
  { label: "Registrations", href: "/provider/registrations" },
  { label: "Accounts", href: "/provider/accounts" },
  { label: "Mail outbox", href: "/provider/outbox" },
  { label: "References", href: "/provider/references" },
  { label: "Jobs", href: "/provider/jobs" },
  { label: "Provider's audit log", href: "/provider/audit" },
];

/** The pages that this user is offered: those that stand alone, and those in menus. */
export function navigationOf(
  { workspace, apps, roleLevel, isAdmin }: Profile,
  brand: BrandKey,
): { home: Link[]; sections: Section[] } {
  const from = (level: number, links: Link[]): Link[] => roleLevel >= level ? links : [];
  const applications = BRANDS[brand].apps.map((key) => ({
    label: APPLICATIONS[key],
    href: `/pro/${key}`,
    disabled: !apps[key],
  }));
  const sections = [
    { label: "Applications", links: workspace ? applications : [] },
    { label: "Patients", tabbed: true, links: from(ROLE.viewer, PATIENTS) },
    {
      label: "Laboratory",
      tabbed: true,
      links: [...from(ROLE.viewer, LABORATORY), ...from(ROLE.owner, OWNERS)],
    },
    { label: "Provider", tabbed: true, links: isAdmin ? PROVIDER : [] },
  ];
  return { home: workspace ? HOME : [], sections: sections.filter(({ links }) => links.length > 0) };
}

export function isCurrent({ href, also }: Link, { pathname }: URL): boolean {
  return pathname === href || Boolean(also?.test(pathname));
}

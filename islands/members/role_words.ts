import type { ROLE } from "../../contract/roles.ts";

export const ROLE_WORDS: Record<keyof typeof ROLE, { label: string; may: string }> = {
  guest: { label: "Guest", may: "Sees the lists of projects and samples only." },
  viewer: { label: "Viewer", may: "Reads patients, variants and reports, and changes nothing." },
  analyst: { label: "Analyst", may: "Uploads, analyses, classifies and signs out." },
  owner: { label: "Owner", may: "Also manages members, workflows and settings, and reads the audit log." },
};

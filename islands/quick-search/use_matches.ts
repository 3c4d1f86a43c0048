import { ArrowRight, Folder, type LucideIcon, TestTube, UserRound } from "lucide-preact";
import { useFormat, useRoleLevel } from "../../components/viewer.ts";
import { patientName } from "../../contract/patients.ts";
import { ROLE } from "../../contract/roles.ts";
import { sampleAddress } from "../samples/sample_address.ts";
import { fold } from "../shared/fold.ts";
import { useQuery } from "../shared/use_query.ts";

export interface Page {
  label: string;
  href: string;
}

export interface Match extends Page {
  icon: LucideIcon;
  hint: string;
  /** Of a sample. */
  status?: number;
}

interface Matches {
  matches: Match[];
  /** Some answer an earlier text, or have not come. */
  pending: boolean;
  error?: string;
}

const OF_EACH = 5;
const TYPING = { delay: 120 };

/** Without a text, the newest projects and all pages. */
export function useMatches(text: string, pages: Page[]): Matches {
  const { date } = useFormat();
  const seesPatients = useRoleLevel() >= ROLE.viewer;
  const projects = useQuery("GET /projects", {});
  const samples = useQuery("POST /br_exams", text ? { name: text, pageSize: OF_EACH } : null, TYPING);
  const patients = useQuery(
    "GET /patients",
    text && seesPatients ? { search: text, pageSize: OF_EACH } : null,
    TYPING,
  );
  const fits = (name: string): boolean => fold(name).includes(fold(text));

  const matches = [
    ...(projects.data?.projects ?? []).filter(({ name }) => fits(name)).sort((a, b) =>
      b.projectId - a.projectId
    )
      .slice(0, OF_EACH).map(({ projectId, name, workflow }) => ({
        icon: Folder,
        label: name,
        hint: workflow,
        href: `/projects/internal?project=${projectId}`,
      })),
    ...pages.filter(({ label }) => fits(label)).map((page) => ({ ...page, icon: ArrowRight, hint: "Page" })),
    ...(samples.data?.samples ?? []).map((sample) => ({
      icon: TestTube,
      label: sample.sampleName,
      hint: [sample.patientName, sample.projectName].filter(Boolean).join(" · "),
      status: sample.status,
      href: sampleAddress(sample),
    })),
    ...(patients.data?.patients ?? []).map((patient) => ({
      icon: UserRound,
      label: patientName(patient),
      hint: [patient.birthNo, patient.birthDate && `born ${date(patient.birthDate)}`].filter(Boolean).join(
        " · ",
      ),
      href: `/pro/patients?patient=${patient.patientId}`,
    })),
  ];
  const queries = [projects, samples, patients];
  const error = queries.find(({ error }) => error)?.error;
  return { matches: error ? [] : matches, pending: !error && queries.some(({ stale }) => stale), error };
}

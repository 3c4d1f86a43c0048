import { Network, Plus, Users } from "lucide-preact";
import type { VNode } from "preact";
import { Button } from "../../components/Button.tsx";
import { EmptyState } from "../../components/EmptyState.tsx";
import { Loading } from "../../components/Loading.tsx";
import { Panel } from "../../components/Panel.tsx";
import { useWhyNotRole } from "../../components/viewer.ts";
import type { Project } from "../../contract/api/projects.ts";
import { ROLE } from "../../contract/roles.ts";
import { ANALYSIS_TYPE } from "../../contract/workflows.ts";
import { useDialogs } from "../shared/dialog_host.tsx";
import { useQuery } from "../shared/use_query.ts";
import { FamilyCard } from "./FamilyCard.tsx";

const IDLE_REFRESH_MS = 30_000;
const BUSY_REFRESH_MS = 2000;

/** A project's families, or on a somatic workflow its tumour/normal pairs. */
export default function Families({ project }: { project: Project }): VNode {
  const open = useDialogs();
  const { projectId } = project;
  const kind = project.analysisType === ANALYSIS_TYPE.somatic ? "pair" : "family";
  const whyNot = useWhyNotRole(ROLE.analyst);
  const { data, error } = useQuery("GET /families", { projectId }, {
    refreshAfter: ({ families }) =>
      families.some(({ state }) => state === "running" || state === "waiting")
        ? BUSY_REFRESH_MS
        : IDLE_REFRESH_MS,
  });
  const taken = data?.families.map(({ sampleId }) => sampleId);
  const tools = (
    <>
      {kind === "family" && (
        <Button
          icon={Network}
          whyNot={whyNot}
          onClick={() => open(() => import("../lists/ImportDialog.tsx"), { kind: "pedigree", project })}
        >
          Import pedigree
        </Button>
      )}
      <Button
        icon={Plus}
        whyNot={whyNot}
        onClick={() => open(() => import("./FamilyDialog.tsx"), { projectId, kind, taken })}
      >
        New {kind}
      </Button>
    </>
  );
  return (
    <Panel title={kind === "pair" ? "Tumour/normal pairs" : "Families"} tools={tools}>
      {!data && <Loading error={error} />}
      {data?.families.length === 0 && (
        <EmptyState icon={Users} title={kind === "pair" ? "No pairs yet" : "No families yet"}>
          {kind === "pair"
            ? "Upload a tumour and its normal, then choose New pair."
            : "Import a PED file, or link the samples to related patients. Then choose New family."}
        </EmptyState>
      )}
      {data?.families.map((family) => <FamilyCard key={family.familyId} family={family} />)}
    </Panel>
  );
}

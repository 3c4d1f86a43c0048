import { Ban, ExternalLink } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "react";
import { Button } from "../../components/Button.tsx";
import { Dialog } from "../../components/Dialog.tsx";
import { Loading } from "../../components/Loading.tsx";
import { Notice } from "../../components/Notice.tsx";
import { Tabs } from "../../components/Tabs.tsx";
import { useFormat, useRoleLevel } from "../../components/viewer.ts";
import type { SampleQuality } from "../../contract/api/quality.ts";
import type { Sample } from "../../contract/api/samples.ts";
import { isIdentityWarning } from "../../contract/identity.ts";
import { NO_READS } from "../../contract/quality_labels.ts";
import { ROLE } from "../../contract/roles.ts";
import { refusal } from "../../contract/sample_rules.ts";
import { IdentityChecks } from "../identity/IdentityChecks.tsx";
import { PassQcButton } from "../samples/PassQcButton.tsx";
import { useDialogs } from "../shared/dialog_host.tsx";
import { useApi } from "../shared/use_api.ts";
import { useQuery } from "../shared/use_query.ts";
import { GapTable, TargetTable } from "./coverage_tables.tsx";
import { HotspotTable } from "./HotspotTable.tsx";
import { ImportAccount } from "./ImportAccount.tsx";
import { Overview } from "./Overview.tsx";
import { WarningsNotice } from "./WarningsNotice.tsx";

export default function QualityDialog({ sample, onClose }: { sample: Sample; onClose: () => void }): VNode {
  const { sampleId, sampleName, totalReads, hasGaps } = sample;
  const api = useApi();
  const open = useDialogs();
  const awaitsQc = !refusal("passQc", sample.status, ROLE.owner);
  const cannotReject = refusal("rejectQc", sample.status, useRoleLevel(), sample.everSignedOut)?.message;
  const { data, error } = useQuery("GET /examination_qc", { sampleId, targetLimit: 0 }, {
    refreshAfter: ({ identityPending }) => identityPending ? 2000 : 600_000,
  });
  const report = (col: "m" | "o", label: string): VNode => (
    <a class="button" target="_blank" href={api.url("GET /showqc", { sampleId, col })}>
      <ExternalLink size={15} />
      {label}
    </a>
  );
  return (
    <Dialog
      title="MAPPING QUALITY CONTROL"
      subtitle={sampleName}
      size={totalReads === null ? "medium" : "huge"}
      onClose={onClose}
      footer={
        <>
          {totalReads !== null && report("m", "MultiQC report")}
          {hasGaps && report("o", "Under-covered regions report")}
          <span class="push" />
          <Button onClick={onClose}>Done</Button>
          {awaitsQc && (
            <>
              <Button
                icon={Ban}
                whyNot={cannotReject}
                onClick={() =>
                  open(() => import("../samples/RejectQcDialog.tsx"), { sample, onRejected: onClose })}
              >
                Reject QC
              </Button>
              <PassQcButton variant="primary" sample={sample} onPassed={onClose} />
            </>
          )}
        </>
      }
    >
      {data ? <Content sampleId={sampleId} quality={data} /> : <Loading error={error} />}
    </Dialog>
  );
}

function Content({ sampleId, quality }: { sampleId: number; quality: SampleQuality }): VNode {
  const { integer } = useFormat();
  const [tab, setTab] = useState<"metrics" | "hotspots" | "targets" | "gaps" | "calls" | "identity">(
    "metrics",
  );
  const { reads, warnings, account, hotspotRows } = quality;

  if (!reads) {
    return (
      <>
        <Notice>{NO_READS} Its coverage is not known.</Notice>
        <WarningsNotice warnings={warnings.filter((text) => !isIdentityWarning(text))} />
        <IdentityChecks {...quality} />
        <ImportAccount account={account} />
      </>
    );
  }
  const covered = hotspotRows.filter(({ state }) => state === "covered").length;
  return (
    <>
      <Tabs
        label="Quality control"
        value={tab}
        onChange={setTab}
        tabs={[
          { key: "metrics", label: "Metrics" },
          ...hotspotRows.length > 0
            ? [{
              key: "hotspots" as const,
              label: "Hotspot coverage",
              count: `${integer(covered)} of ${integer(hotspotRows.length)}`,
            }]
            : [],
          { key: "targets", label: "Target coverage" },
          { key: "gaps", label: "Under-covered regions", count: integer(reads.gapCount) },
          { key: "calls", label: "Calls", count: integer(account.calls) },
          { key: "identity", label: "Identity" },
        ]}
      />
      {tab === "metrics" && (
        <>
          <WarningsNotice warnings={warnings} />
          {warnings.length === 0 && quality.checks.every(({ passed }) => passed !== false) && (
            <Notice tone="success">Quality status is OK.</Notice>
          )}
          <Overview {...quality} reads={reads} />
        </>
      )}
      {tab === "hotspots" && <HotspotTable hotspots={hotspotRows} minDepth={reads.minDepth} />}
      {tab === "targets" && <TargetTable sampleId={sampleId} minDepth={reads.minDepth} />}
      {tab === "gaps" && <GapTable sampleId={sampleId} minDepth={reads.minDepth} />}
      {tab === "identity" && <IdentityChecks {...quality} />}
      {tab === "calls" && <ImportAccount account={account} />}
    </>
  );
}

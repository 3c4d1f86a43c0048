import type { VNode } from "preact";
import { Button } from "../../components/Button.tsx";
import { Checkbox, Field, Select } from "../../components/fields.tsx";
import { Notice } from "../../components/Notice.tsx";
import { useFormat, useWhyNotRole } from "../../components/viewer.ts";
import type { SampleBiomarkers } from "../../contract/api/biomarkers.ts";
import { MSI_SCALE } from "../../contract/biomarkers.ts";
import { counted } from "../../contract/format.ts";
import { ROLE } from "../../contract/roles.ts";
import { useAction } from "../shared/use_action.ts";
import { KeyFigures } from "./KeyFigures.tsx";
import { MsiVerdict } from "./MsiVerdict.tsx";

const BASELINE = 0;

export function MsiPanel({ sampleId, data }: { sampleId: number; data: SampleBiomarkers }): VNode {
  const { msiResult: msi, msiPercent, normal, baseline, possibleNormals, outdated, signedOut } = data;
  const { integer, percent } = useFormat();
  const { run, busy } = useAction();
  const readOnly = useWhyNotRole(ROLE.analyst);
  const frozen = readOnly || signedOut && "The sample is signed out, so its result no longer changes.";
  const others = baseline.filter((sample) => sample.sampleId !== sampleId);
  const compareWith = (id: number): void =>
    void run("POST /examination_msi_normal", { sampleId, normalId: id === BASELINE ? null : id });
  const chosen = normal?.sampleId ?? BASELINE;
  return (
    <section class="stack" aria-label="MSI" aria-busy={busy}>
      <div class="row">
        <h3>Microsatellite instability</h3>
        <MsiVerdict msi={msi} />
      </div>
      <KeyFigures
        figures={{
          "Total sites": integer(data.msiSites),
          "Somatic sites": integer(data.msiUnstableSites),
          "MSI percent": percent(msiPercent === null ? null : msiPercent / 100),
        }}
      />
      {outdated && (
        <Notice
          tone="warning"
          actions={
            <Button small busy={busy} whyNot={frozen} onClick={() => compareWith(chosen)}>Score now</Button>
          }
        >
          The sample has not been scored against its present normal or baseline.
        </Notice>
      )}
      {msi.status === "no_result"
        ? <Notice>{msi.reason}</Notice>
        : <p class="soft small">{[MSI_SCALE, ...msi.notes].join(" ")}</p>}
      <Field label="Compare with" hint={frozen || undefined}>
        <Select
          value={chosen}
          onChange={compareWith}
          disabled={busy || Boolean(frozen)}
          options={[
            { value: BASELINE, label: `The workflow's baseline (${counted(others.length, "other sample")})` },
            ...possibleNormals.map(({ sampleId, sampleName, projectName }) => ({
              value: sampleId,
              label: `Matched normal: ${sampleName} (${projectName})`,
            })),
          ]}
        />
      </Field>
      <div class="stack tight">
        <Checkbox
          toggle
          label="This sample is known to be stable: use it in the workflow's baseline"
          value={others.length < baseline.length}
          disabled={busy || Boolean(readOnly)}
          onChange={(inBaseline) => run("POST /examination_msi_baseline", { sampleId, inBaseline })}
        />
        <p class="soft small">
          {baseline.length > 0 && `Baseline: ${baseline.map(({ sampleName }) => sampleName).join(", ")}. `}
          Samples that use it are scored again, unless signed out.
        </p>
      </div>
    </section>
  );
}

import type { VNode } from "preact";
import { Badge } from "../../components/Badge.tsx";
import type { Tone } from "../../components/tone.ts";
import type { IdentityCheck, SampleQuality } from "../../contract/api/quality.ts";
import { IDENTITY_CHECKS } from "../../contract/identity.ts";

const OUTCOMES: Record<IdentityCheck["outcome"], { label: string; tone?: Tone }> = {
  agrees: { label: "Agrees", tone: "success" },
  warning: { label: "Warning", tone: "warning" },
  unchecked: { label: "Not checked" },
  note: { label: "Note", tone: "info" },
};

export function IdentityChecks(
  { identityChecks, identityPending }: Pick<SampleQuality, "identityChecks" | "identityPending">,
): VNode {
  return (
    <table class="identity-checks" aria-busy={identityPending}>
      <caption>Identity checks {identityPending && <Badge tone="info">Running</Badge>}</caption>
      <tbody>
        {identityChecks.map(({ check, outcome, text, samples }) => (
          <tr key={check + text}>
            <th scope="row">{IDENTITY_CHECKS[check]}</th>
            <td>
              <Badge tone={OUTCOMES[outcome].tone}>{OUTCOMES[outcome].label}</Badge>
            </td>
            <td>
              <p>{text}</p>
              <p class="identity-samples">
                {samples.map(({ sampleId, sampleName, projectId }) => (
                  <a key={sampleId} href={`?project=${projectId}&sample=${sampleId}`}>{sampleName}</a>
                ))}
              </p>
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

import type { IdentityCheck } from "../../contract/api/quality.ts";
import { counted } from "../../contract/format.ts";
import type { Fingerprint, SexEstimate } from "../../contract/identity_evidence.ts";
import { compareFingerprints } from "../../genomics/identity/compare_fingerprints.ts";

type Sex = NonNullable<SexEstimate["sex"]>;
type Finding = Omit<IdentityCheck, "check">;
export type OtherSample = IdentityCheck["samples"][number];

const SWAP = "and whether samples were swapped.";

function finding(outcome: IdentityCheck["outcome"], text: string, others: OtherSample[] = []): Finding {
  const samples = others.map(({ sampleId, sampleName, projectId }) => ({ sampleId, sampleName, projectId }));
  return { outcome, text, samples };
}

/** `recorded` has the sex of each record, by its name. */
export function checkSex({ sex, mixed, basis }: SexEstimate, recorded: Record<string, Sex | null>): Finding {
  if (mixed) return finding("warning", basis);
  if (!sex) return finding("unchecked", basis);
  const records = Object.keys(recorded).filter((name) => recorded[name]);
  const against = records.filter((name) => recorded[name] !== sex);
  if (against.length > 0) {
    return finding(
      "warning",
      `The sex is ${recorded[against[0]]} in ${against.join(" and ")}, but the data look ${sex}: ${basis} ` +
        `Check the record, ${SWAP}`,
    );
  }
  return records.length > 0
    ? finding("agrees", `The data look ${sex}, as recorded: ${basis}`)
    : finding("unchecked", `No sex is recorded. The data look ${sex}: ${basis}`);
}

/** Against the other samples of the sample's patient. */
export function checkOwnSamples(
  own: Fingerprint,
  others: (OtherSample & { fingerprint: Fingerprint })[],
): Finding[] {
  const { same, alike, different, unclear } = Object.groupBy(
    others,
    ({ fingerprint }) => compareFingerprints(own, fingerprint).verdict,
  );
  const some = (samples: OtherSample[]): string =>
    `${counted(samples.length, "other sample")} of this patient`;
  return [
    different && finding(
      "warning",
      `The genotypes are of a different person than in ${
        some(different)
      }. Check the links to the patient, ${SWAP}`,
      different,
    ),
    same && finding("agrees", `The same person as in ${some(same)}.`, same),
    alike &&
    finding("agrees", `Matches ${some(alike)}, on too few sites to rule out a close relative.`, alike),
    unclear && finding("unchecked", `Too few telling sites in common with ${some(unclear)}.`, unclear),
  ].filter((found) => found !== undefined);
}

/** `matching` are the workspace's samples that match, other than those of the sample's patient. */
export function checkOtherSamples(
  own: Fingerprint,
  hasPatient: boolean,
  matching: (OtherSample & { patientId: number | null; certain: boolean })[],
): Finding[] {
  if (matching.length === 0) {
    return [
      compareFingerprints(own, own).verdict === "unclear"
        ? finding("unchecked", "Too few sites to recognise this person in another sample.")
        : finding(
          "agrees",
          "No match among the workspace's samples that have enough sites in common with it.",
        ),
    ];
  }
  const groups = Map.groupBy(
    matching,
    ({ patientId, certain }) => `${hasPatient && patientId !== null} ${certain}`,
  );
  return [...groups].sort(([a], [b]) => b.localeCompare(a)).map(([, samples]) => {
    const [{ patientId, certain }] = samples;
    const match = `The genotypes match ${counted(samples.length, "sample")}`;
    const who = certain ? "the same person, or an identical twin" : "the same person, or a close relative";
    return hasPatient && patientId !== null
      ? finding("warning", `${match} of another patient: ${who}. Check for a second card, ${SWAP}`, samples)
      : finding(
        "note",
        `${match}: ${who}. That is no warning unless they are linked to two patients.`,
        samples,
      );
  });
}

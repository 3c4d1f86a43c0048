import type { VNode } from "preact";
import { Notice } from "../../components/Notice.tsx";
import type { VariantPage } from "../../contract/api/variants.ts";
import { AnalyseAgain } from "./AnalyseAgain.tsx";

/** Why the relatives' columns are missing or an inheritance rule hides nothing, and doubts about the pedigree. */
export default function FamilyNotices({ page: { families, unansweredRules } }: { page: VariantPage }): VNode {
  const isTold = (reason: string): boolean => unansweredRules.some((text) => text.endsWith(reason));
  const again = (text: string): VNode[] =>
    families.filter(({ reason }) => reason && text.endsWith(reason)).slice(0, 1)
      .map((family) => <AnalyseAgain key={family.familyId} family={family} />);
  const texts = new Set([
    ...unansweredRules,
    ...families.flatMap(({ reason, warnings }) => reason && !isTold(reason) ? reason : warnings),
  ]);
  return (
    <>{[...texts].map((text) => <Notice key={text} tone="warning" actions={again(text)}>{text}</Notice>)}</>
  );
}

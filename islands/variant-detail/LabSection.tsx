import { Pencil } from "lucide-preact";
import type { VNode } from "preact";
import { Button } from "../../components/Button.tsx";
import { Facts } from "../../components/Facts.tsx";
import { useFormat } from "../../components/viewer.ts";
import type { VariantDetail, VariantRow } from "../../contract/api/variants.ts";
import { CLASSES, classLabel } from "../../contract/classes.ts";
import { counted } from "../../contract/format.ts";
import { ANALYSIS_TYPE } from "../../contract/workflows.ts";
import { ClassBadge, FrequencyCell } from "../variant-grid/cells.tsx";
import { classTone, SHORT_CLASSES } from "../variant-grid/variant_words.ts";
import { type ClassSlot, useReview } from "../workbench/review.ts";
import { useDecisions } from "../workbench/use_decisions.ts";
import { ChoiceButtons } from "./ChoiceButtons.tsx";
import { Section } from "./Section.tsx";
import { TierRow } from "./TierRow.tsx";

const CLASS_OPTIONS = CLASSES.map((value) => ({
  value,
  short: SHORT_CLASSES[value],
  label: classLabel(value),
  tip: `${classLabel(value)} (${value})`,
  tone: classTone(value),
}));

interface Props {
  row: VariantRow;
  detail?: VariantDetail;
  slot: ClassSlot;
  onSlot: (slot: ClassSlot) => void;
}

export function LabSection({ row, detail, slot, onSlot }: Props): VNode {
  const { open, project } = useReview();
  const { date } = useFormat();
  const isSomatic = project.analysisType === ANALYSIS_TYPE.somatic;
  const history = detail?.classHistory ?? [];
  const signedIn = detail?.carriers.filter(({ signedOut }) => signedOut) ?? [];
  const link = (tab: "comment" | "history", text: string): VNode => (
    <button
      type="button"
      class="link"
      onClick={() => open({ kind: "class", row, tab })}
    >
      {text}
    </button>
  );
  return (
    <Section
      title="Your lab"
      aside={
        <span class="row">
          {history.length > 0 &&
            link("history", `${counted(history.length, "change")}, last ${date(history[0].made)}`)}
          {link("comment", "Comment")}
        </span>
      }
    >
      {isSomatic && <TierRow row={row} />}
      {(["A", "B"] as const).map((one) => (
        <ClassRow
          key={one}
          row={row}
          slot={one}
          keyed={one === slot}
          onKey={() => onSlot(one)}
        />
      ))}
      {row.comment && <blockquote class="prose">{row.comment}</blockquote>}
      <Facts
        facts={{
          "Carriers": row[isSomatic ? "somaticTotal" : "germlineTotal"] === 0
            ? <span class="faint">No sample that covers this site has passed QC.</span>
            : (
              <span>
                <FrequencyCell
                  row={row}
                  among={isSomatic ? "somatic" : "germline"}
                />{" "}
                in the lab, <FrequencyCell row={row} among="project" /> in this project
              </span>
            ),
          "Signed out in": signedIn.map(({ sampleName }) => sampleName).join(", "),
          "Partners": !!detail?.partnerClasses.length &&
            detail.partnerClasses.map(({ workspace, classA, classB }) => (
              <span key={workspace} class="row">
                <ClassBadge value={classA} />
                <ClassBadge value={classB} />
                {workspace}
              </span>
            )),
        }}
      />
    </Section>
  );
}

function ClassRow(
  { row, slot, keyed, onKey }: { row: VariantRow; slot: ClassSlot; keyed: boolean; onKey: () => void },
): VNode {
  const review = useReview();
  const { classify } = useDecisions(review);
  const whyNot = review.whyNot("classify");
  const [value, user, note] = [row[`class${slot}`], row[`class${slot}User`], row[`class${slot}Note`]];
  return (
    <div class="class-row" role="group" aria-label={`Class ${slot}`}>
      <Button
        small
        variant="plain"
        aria-pressed={keyed}
        tip={`Have the keys 1 to 5 set class ${slot}`}
        onClick={onKey}
      >
        Class {slot}
      </Button>
      <ChoiceButtons
        options={CLASS_OPTIONS}
        {...{ value, whyNot }}
        onChoose={(option) => classify([row], slot, option)}
      />
      <Button
        small
        variant="plain"
        icon={Pencil}
        tip={`Change class ${slot} with a description`}
        onClick={() => review.open({ kind: "class", row, tab: slot })}
      />
      {value !== null && <p class="soft small prose">{classLabel(value)}, by {user}{note && `: ${note}`}</p>}
    </div>
  );
}

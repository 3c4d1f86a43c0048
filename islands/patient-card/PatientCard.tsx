import { CircleAlert } from "lucide-preact";
import type { VNode } from "preact";
import { Button } from "../../components/Button.tsx";
import { EmptyState } from "../../components/EmptyState.tsx";
import { FoldedLevel } from "../../components/FoldedLevel.tsx";
import { Loading } from "../../components/Loading.tsx";
import { Notice } from "../../components/Notice.tsx";
import { Tabs } from "../../components/Tabs.tsx";
import { useFormat } from "../../components/viewer.ts";
import type { PatientCard as Card } from "../../contract/api/patients.ts";
import { parseCalendarDate } from "../../contract/calendar_date.ts";
import { BODY_LIMITS, CARD_LABELS, type CardField, patientName } from "../../contract/patients.ts";
import { EraseButton } from "../patients/EraseButton.tsx";
import { SyntheticPatient } from "../patients/patient_columns.tsx";
import { type Draft, draftOf, type EditsState } from "../shared/draft.ts";
import { Conflicts, useWhyNotSave } from "../shared/DraftFields.tsx";
import { useUrl } from "../shared/url_state.tsx";
import { useAction } from "../shared/use_action.ts";
import { askToDiscard } from "../shared/use_dialog_draft.ts";
import { useQuery } from "../shared/use_query.ts";
import { ClinicalData, Descriptions, PersonalData, PrivateNotes } from "./card_forms.tsx";
import { type CardPage, findPage, SECTIONS, WORDS_OF } from "./card_tabs.ts";
import { ExternalExaminations } from "./ExternalExaminations.tsx";
import { NgsExaminations } from "./NgsExaminations.tsx";
import { Pedigree } from "./pedigree/Pedigree.tsx";
import { Relations } from "./Relations.tsx";
import { TermLists } from "./TermLists.tsx";

const PAGES: Record<CardPage, (draft: Draft<Card>) => VNode> = {
  personal: (draft) => <PersonalData draft={draft} />,
  icd11: (draft) => <TermLists key="icd11" ontology="icd11" draft={draft} />,
  diagnoses: (draft) => <Descriptions draft={draft} />,
  notes: (draft) => <PrivateNotes draft={draft} />,
  hpo: (draft) => <TermLists key="hpo" ontology="hpo" draft={draft} />,
  ngs: ({ saved }) => <NgsExaminations patientId={saved.patientId} />,
  others: ({ saved }) => <ExternalExaminations patientId={saved.patientId} />,
  relations: ({ saved }) => <Relations patientId={saved.patientId} />,
  pedigree: ({ saved }) => <Pedigree patientId={saved.patientId} />,
  clinical: (draft) => <ClinicalData draft={draft} />,
};

interface Props {
  patientId: number;
  edits: EditsState<Card>;
  onErased: () => void;
}

export function PatientCard({ patientId, edits, onErased }: Props): VNode {
  const url = useUrl();
  const { date } = useFormat();
  const { data, error, outdated } = useQuery("GET /patient_card", { patientId });
  const card = data?.patientCard;
  return (
    <>
      <FoldedLevel
        level="Patients"
        onUnfold={() => url.go({})}
        name={`PATIENT CARD - ${patientId}${card ? ` / ${patientName(card)}` : ""}`}
        actions={card && <EraseButton patient={card} onErased={onErased} />}
      >
        {card?.synthetic && <SyntheticPatient />}
        <span class="truncate faint">
          {[card?.birthDate && `Born ${date(card.birthDate)}`, card?.pid, card?.deceased && "Deceased"]
            .filter(Boolean).join(" · ")}
        </span>
      </FoldedLevel>
      {outdated && <Notice tone="warning">What you see may be out of date. {outdated}</Notice>}
      <section class="panel">
        {card
          ? <OpenCard draft={draftOf(card, edits)} />
          : error
          ? (
            <EmptyState icon={CircleAlert} title="The card cannot be opened">
              <p role="alert">{error}</p>
            </EmptyState>
          )
          : <Loading />}
      </section>
    </>
  );
}

function OpenCard({ draft }: { draft: Draft<Card> }): VNode {
  const url = useUrl();
  const { section, page } = findPage(url.get("tab"));
  const { saved: { patientId, version }, values: { birthDate }, changes } = draft;
  const { run, busy } = useAction();
  const label = (field: keyof Card): string => CARD_LABELS[field as CardField];
  const whyNot = useWhyNotSave(draft) || (!draft.dirty && "Nothing has been changed.") ||
    (birthDate !== null && !parseCalendarDate(birthDate) && "The birth date is not a date.") ||
    outOfRange(draft.values, "height") || outOfRange(draft.values, "weight");

  async function save(): Promise<void> {
    if (await run("POST /patient_card", { patientCard: { ...changes, patientId, version } })) {
      draft.settle(changes);
    }
  }

  return (
    <div class="patient-card">
      <Tabs
        vertical
        label="Patient card"
        tabs={SECTIONS.map(({ label, pages }) => ({ key: pages[0].key, label }))}
        value={section.pages[0].key}
        onChange={(tab) => url.set({ tab })}
      />
      <div class="patient-card-page stack" role="tabpanel" aria-label={section.label}>
        {!busy && (
          <Conflicts
            draft={draft}
            label={label}
            show={(field) => draft.saved[WORDS_OF[field as CardField]!]}
          />
        )}
        {section.pages.length > 1 && (
          <Tabs<CardPage>
            label={section.label}
            tabs={section.pages}
            value={page}
            onChange={(tab) => url.set({ tab })}
          />
        )}
        {PAGES[page](draft)}
      </div>
      <footer class="row">
        <span class="truncate soft" role="status">
          {draft.dirty && `Not saved yet: ${(Object.keys(changes) as CardField[]).map(label).join(", ")}`}
        </span>
        <span class="push" />
        {draft.dirty && (
          <Button onClick={async () => await askToDiscard() && draft.discard()}>
            Discard
          </Button>
        )}
        <Button variant="primary" whyNot={whyNot} busy={busy} onClick={save}>Update Patient Data</Button>
      </footer>
    </div>
  );
}

function outOfRange(card: Card, field: "height" | "weight"): string | false {
  const [value, { min, max }] = [card[field], BODY_LIMITS[field]];
  return value !== null && (value < min || value > max) &&
    `${CARD_LABELS[field]} must be from ${min} to ${max}.`;
}

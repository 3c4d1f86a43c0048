import type { VNode } from "preact";
import { useState } from "react";
import { Button } from "../../components/Button.tsx";
import { Notice } from "../../components/Notice.tsx";
import type { Output } from "../../contract/api/api.ts";
import type { PatientCard as Card } from "../../contract/api/patients.ts";
import { PatientCard } from "../patient-card/PatientCard.tsx";
import { askToDiscard } from "../shared/use_dialog_draft.ts";
import { DialogHost } from "../shared/dialog_host.tsx";
import { type Edits, hasEdits } from "../shared/draft.ts";
import { UrlProvider, useUrl } from "../shared/url_state.tsx";
import { useLeaveWarning } from "../shared/use_leave_warning.ts";
import { PatientList } from "./PatientList.tsx";

interface Props {
  search: string;
  /** The list that the address asks for, unless it asks for a card. */
  initial?: Output<"GET /patients">;
}

export default function Patients({ search, initial }: Props): VNode {
  return (
    <UrlProvider search={search}>
      <DialogHost>
        <ListOrCard initial={initial} />
      </DialogHost>
    </UrlProvider>
  );
}

/** Unsaved edits are held here, above the card, so that they outlast a visit to the list or to another patient. */
function ListOrCard({ initial }: Pick<Props, "initial">): VNode {
  const url = useUrl();
  const patientId = url.number("patient");
  const [edits, setEdits] = useState<Record<number, Edits<Card>>>({});
  // Not in the address, which would leave names in the browser's history.
  const [search, setSearch] = useState("");
  const [rendered, setRendered] = useState(initial);
  if (patientId && rendered) setRendered(undefined);

  const unsaved = Object.keys(edits).map(Number).filter((id) => hasEdits(edits[id]));
  useLeaveWarning(unsaved.length > 0);
  const update = (id: number) => (change: (edits: Edits<Card>) => Edits<Card>): void =>
    setEdits((all) => ({ ...all, [id]: change(all[id] ?? {}) }));
  const forget = (id: number): void => update(id)(() => ({}));

  return (
    <div class="page">
      <h1 class="visually-hidden">Patients</h1>
      {unsaved.filter((id) => id !== patientId).map((id) => (
        <Notice
          key={id}
          tone="warning"
          actions={
            <>
              <Button small onClick={async () => await askToDiscard() && forget(id)}>Discard</Button>
              <Button small onClick={() => url.go({ patient: id })}>Back to the card</Button>
            </>
          }
        >
          Your changes to the card of patient {id} are not saved yet.
        </Notice>
      ))}
      {patientId
        ? (
          <PatientCard
            key={patientId}
            patientId={patientId}
            edits={[edits[patientId] ?? {}, update(patientId)]}
            onErased={() => (forget(patientId), url.go({}))}
          />
        )
        : <PatientList initial={rendered} search={search} onSearch={setSearch} onErased={forget} />}
    </div>
  );
}

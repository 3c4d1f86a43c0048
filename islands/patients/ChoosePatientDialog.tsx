import { Plus } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "react";
import { Button } from "../../components/Button.tsx";
import { Dialog } from "../../components/Dialog.tsx";
import NewPatientDialog from "./NewPatientDialog.tsx";
import { PatientPicker } from "./PatientPicker.tsx";

interface Props {
  onChosen: (patientId: number) => void;
  onClose: () => void;
}

export function ChoosePatientDialog({ onChosen, onClose }: Props): VNode {
  const [adding, setAdding] = useState(false);
  if (adding) return <NewPatientDialog onCreated={onChosen} onClose={onClose} />;
  return (
    <Dialog
      title="Link to a patient"
      size="medium"
      onClose={onClose}
      footer={
        <>
          <Button icon={Plus} onClick={() => setAdding(true)}>Add patient</Button>
          <Button onClick={onClose}>Cancel</Button>
        </>
      }
    >
      <PatientPicker onPick={({ patientId }) => (onChosen(patientId), onClose())} />
    </Dialog>
  );
}

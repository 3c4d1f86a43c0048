import { Plus, Unlink } from "lucide-preact";
import type { VNode } from "preact";
import { Button } from "../../components/Button.tsx";
import { type Column, DataTable } from "../../components/DataTable.tsx";
import { Checkbox, Select } from "../../components/fields.tsx";
import { useFormat, useWhyNotRole } from "../../components/viewer.ts";
import type { Relative } from "../../contract/api/relations.ts";
import {
  NEW_RELATIONS,
  type NewRelation,
  type Relation,
  relationOf,
  RELATIONS,
} from "../../contract/family.ts";
import { ABSENT } from "../../contract/format.ts";
import { CARD_LABELS, PATIENT_GENDERS, patientName } from "../../contract/patients.ts";
import { ROLE } from "../../contract/roles.ts";
import { askToConfirm } from "../shared/ask.tsx";
import { useDialogs } from "../shared/dialog_host.tsx";
import { useUrl } from "../shared/url_state.tsx";
import { useAction } from "../shared/use_action.ts";
import { useQuery } from "../shared/use_query.ts";

type Row = Relative & { relation: Relation };

const AFFECTED_OPTIONS = [{ value: null, label: "Unknown" }, { value: false, label: "No" }, {
  value: true,
  label: "Yes",
}];

export function Relations({ patientId }: { patientId: number }): VNode {
  const url = useUrl();
  const { date } = useFormat();
  const { run } = useAction();
  const { data, error } = useQuery("GET /patient_family", { patientId });
  const open = useDialogs();
  const lowRole = useWhyNotRole(ROLE.analyst);
  const patient = data?.family.find((member) => member.patientId === patientId);
  const rows = data?.family.map((member) => ({
    ...member,
    relation: relationOf(data.family, patient!, member),
  }))
    .sort((a, b) => RELATIONS.indexOf(a.relation) - RELATIONS.indexOf(b.relation));

  async function unlink(row: Row): Promise<void> {
    const [child, parent] = row.relation === "Child" ? [row, patient!] : [patient!, row];
    const relation = child.motherId === parent.patientId ? "mother" : "father";
    const sure = await askToConfirm({
      title: "Are you sure?",
      message: `${patientName(parent)} will no longer be the ${relation} of ${
        patientName(child)
      }. Both cards stay.`,
      confirm: "Remove relation",
    });
    if (sure) await run("DELETE /patient_relation", { patientId: child.patientId, relation });
  }

  const columns: Column<Row>[] = [
    { key: "relation", header: "Relation", cell: (row) => row.relation },
    { key: "id", header: "ID", cell: (row) => <span class="faint">{row.patientId}</span> },
    { key: "name", header: "Name", grow: true, cell: (row) => <strong>{patientName(row)}</strong> },
    { key: "gender", header: "Gender", cell: (row) => row.gender ? PATIENT_GENDERS[row.gender] : ABSENT },
    { key: "born", header: "Birth Date", cell: (row) => date(row.birthDate) },
    {
      key: "affected",
      header: CARD_LABELS.affected,
      cell: (row) => (
        <Select
          label={`${CARD_LABELS.affected}: ${patientName(row)}`}
          value={row.affected}
          options={AFFECTED_OPTIONS}
          disabled={Boolean(lowRole)}
          onChange={(affected) =>
            run("POST /patient_card", { patientCard: { patientId: row.patientId, affected } })}
        />
      ),
    },
    ...(["carrier", "deceased"] as const).map((mark): Column<Row> => ({
      key: mark,
      header: CARD_LABELS[mark],
      cell: (row) => (
        <Checkbox
          bare
          toggle
          label={`${CARD_LABELS[mark]}: ${patientName(row)}`}
          value={row[mark]}
          disabled={Boolean(lowRole)}
          onChange={(on) =>
            run("POST /patient_card", { patientCard: { patientId: row.patientId, [mark]: on } })}
        />
      ),
    })),
    {
      key: "actions",
      header: "Actions",
      actions: true,
      cell: (row) =>
        ["Mother", "Father", "Child"].includes(row.relation) && (
          <Button
            small
            variant="plain"
            icon={Unlink}
            tip="Remove relation"
            whyNot={lowRole}
            onClick={() => unlink(row)}
          />
        ),
    },
  ];

  return (
    <>
      <div class="row">
        <span class="truncate faint">Changes on this tab are saved at once.</span>
        <span class="push" />
        {patient &&
          NEW_RELATIONS.map((relation) => (
            <Button
              key={relation}
              icon={Plus}
              whyNot={lowRole || whyNotAdd(patient, relation)}
              onClick={() =>
                open(() => import("./AddRelativeDialog.tsx"), { patient, family: data!.family, relation })}
            >
              Add {relation}
            </Button>
          ))}
      </div>
      <DataTable
        label="Relations"
        columns={columns}
        rows={rows}
        rowKey={(row) => row.patientId}
        error={error}
        isActive={(row) => row.patientId === patientId}
        onOpen={(row) => row.patientId === patientId || url.go({ patient: row.patientId, tab: "relations" })}
        empty={null}
      />
      <p class="faint">
        Siblings, partners and more distant relatives follow from who is whose parent. To add a grandparent or
        a half-sibling, open the parent's card.
      </p>
    </>
  );
}

function whyNotAdd({ motherId, fatherId, gender }: Relative, relation: NewRelation): string | false {
  return {
    mother: motherId !== null && "The patient already has a mother.",
    father: fatherId !== null && "The patient already has a father.",
    sibling: !motherId && !fatherId &&
      "Siblings are linked through their parents. Add the mother or father first.",
    child: !gender && "Save the patient's gender first: it decides between mother and father.",
  }[relation];
}

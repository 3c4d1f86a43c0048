import { History, Users } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { DataTable } from "../../components/DataTable.tsx";
import { EmptyState } from "../../components/EmptyState.tsx";
import { useFormat } from "../../components/viewer.ts";
import type { ClassChange } from "../../contract/api/classes.ts";
import type { VariantRow } from "../../contract/api/variants.ts";
import { useQuery } from "../shared/use_query.ts";
import { ClassBadge } from "../variant-grid/cells.tsx";
import { TierBadge } from "../variant-grid/TierBadge.tsx";

function Verdict(
  { user, note, children }: { user: string | null; note: string | null; children: ComponentChildren },
): VNode {
  return (
    <div class="verdict">
      <span class="row">
        {children}
        {user && <span class="faint small">{user}</span>}
      </span>
      {note && <span class="prose small">{note}</span>}
    </div>
  );
}

export function ClassHistory({ row: { sampleId, variantId } }: { row: VariantRow }): VNode {
  const { dateTime } = useFormat();
  const { data, error } = useQuery("GET /change_interpretation", { sampleId, variantId, what: "hist" });
  return (
    <DataTable
      label="Changes"
      rows={data?.classHistory ?? undefined}
      error={error}
      rowKey={({ classVersion }) => classVersion}
      columns={[
        {
          key: "made",
          header: "When",
          cell: (one) => (
            <div class="verdict">
              {dateTime(one.made)}
              <span class="faint small">{one.userName}</span>
            </div>
          ),
        },
        {
          key: "a",
          header: "Class A",
          cell: (one) => (
            <Verdict user={one.classAUser} note={one.classANote}>
              <ClassBadge value={one.classA} />
            </Verdict>
          ),
        },
        {
          key: "b",
          header: "Class B",
          cell: (one) => (
            <Verdict user={one.classBUser} note={one.classBNote}>
              <ClassBadge value={one.classB} />
            </Verdict>
          ),
        },
        ...data?.classHistory?.some(({ tier }) => tier)
          ? [{
            key: "tier",
            header: "Tier",
            cell: (one: ClassChange) => (
              <Verdict user={one.tierUser} note={one.tierNote}>
                <TierBadge tier={one.tier} />
              </Verdict>
            ),
          }]
          : [],
        {
          key: "comment",
          header: "New comment",
          cell: (one) =>
            one.changed.includes("comment") && <span class="prose small">{one.comment || "Removed"}</span>,
        },
      ]}
      empty={
        <EmptyState icon={History} title="No changes yet">
          Nobody in your lab has classified this variant.
        </EmptyState>
      }
    />
  );
}

export function Partners({ row: { sampleId, variantId } }: { row: VariantRow }): VNode {
  const { date } = useFormat();
  const { data, error } = useQuery("GET /change_interpretation", { sampleId, variantId, what: "part" });
  return (
    <DataTable
      label="Partners' classes"
      rows={data && (data.partnerClasses ?? [])}
      error={error}
      rowKey={({ workspace, made }) => workspace + made}
      columns={[
        { key: "lab", header: "Workspace", cell: ({ workspace }) => workspace },
        {
          key: "a",
          header: "Class A",
          cell: (one) => (
            <Verdict user={one.userA} note={one.classANote}>
              <ClassBadge value={one.classA} />
            </Verdict>
          ),
        },
        {
          key: "b",
          header: "Class B",
          cell: (one) => (
            <Verdict user={one.userB} note={one.classBNote}>
              <ClassBadge value={one.classB} />
            </Verdict>
          ),
        },
        { key: "made", header: "When", cell: ({ made }) => date(made) },
      ]}
      empty={data?.sharing
        ? <EmptyState icon={Users} title="No partner has classified this variant" />
        : (
          <EmptyState icon={Users} title="Sharing is off">
            Labs on this server that share their classes see each other's. An owner can switch it on in
            Settings.
          </EmptyState>
        )}
    />
  );
}

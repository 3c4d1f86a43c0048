import type { VNode } from "preact";
import { ROLE } from "../../contract/roles.ts";
import Patients from "../../islands/patients/index.tsx";
import { listQuery } from "../../islands/patients/list_query.ts";
import { listPatients } from "../../server/patients/list_patients.ts";
import { Island, pageHandler, type PageProps } from "../../server/web/page.tsx";

export const handler = pageHandler({
  access: ROLE.viewer,
  GET: async ({ db, actor, http: { req } }) => ({
    title: "Patients",
    search: new URL(req.url).search,
    initial: req.query("patient")
      ? undefined
      : await listPatients(db, actor, listQuery((name) => req.query(name))),
  }),
});

export default function PatientsPage({ search, initial }: PageProps<typeof handler>): VNode {
  return <Island name="patients" of={Patients} props={{ search, initial }} />;
}

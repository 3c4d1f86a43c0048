import type { VNode } from "preact";
import { DialogHost } from "../shared/dialog_host.tsx";
import { UrlProvider } from "../shared/url_state.tsx";
import { Accounts } from "./Accounts.tsx";
import { Jobs } from "./Jobs.tsx";
import { Outbox } from "./Outbox.tsx";
import { References } from "./References.tsx";
import { Registrations } from "./Registrations.tsx";
import { Workspaces } from "./Workspaces.tsx";

export const SECTIONS = {
  workspaces: { title: "Workspaces", Content: Workspaces },
  registrations: { title: "Registrations", Content: Registrations },
  accounts: { title: "Accounts", Content: Accounts },
  outbox: { title: "Mail outbox", Content: Outbox },
  references: { title: "References", Content: References },
  jobs: { title: "Jobs", Content: Jobs },
};
export type Section = keyof typeof SECTIONS;

export default function Provider({ section, search }: { section: Section; search: string }): VNode {
  const { Content } = SECTIONS[section];
  return (
    <UrlProvider search={search}>
      <DialogHost>
        <Content />
      </DialogHost>
    </UrlProvider>
  );
}

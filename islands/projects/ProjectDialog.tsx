import type { VNode } from "preact";
import { useState } from "react";
import { Button } from "../../components/Button.tsx";
import { Dialog } from "../../components/Dialog.tsx";
import { Facts } from "../../components/Facts.tsx";
import { Field, TextArea, TextInput } from "../../components/fields.tsx";
import { Tabs } from "../../components/Tabs.tsx";
import { useFormat, useRoleLevel, useWhyNotRole } from "../../components/viewer.ts";
import type { Project } from "../../contract/api/projects.ts";
import type { Collection } from "../../contract/collections.ts";
import { projectRefusal } from "../../contract/project_rules.ts";
import { ROLE } from "../../contract/roles.ts";
import { TECHNOLOGIES } from "../../contract/workflows.ts";
import { useCollectionTabs } from "../files/collection_tabs.ts";
import FilePanel from "../files/FilePanel.tsx";
import { useAction } from "../shared/use_action.ts";
import { askToDiscard } from "../shared/use_dialog_draft.ts";

export default function ProjectDialog(
  { project, onClose }: { project: Project; onClose: () => void },
): VNode {
  const { projectId } = project;
  const roleLevel = useRoleLevel();
  const { dateTime } = useFormat();
  const { run, busy } = useAction();
  const collectionTabs = useCollectionTabs(project.analysisType);
  const [tab, setTab] = useState<Collection | "project">("project");
  const [name, setName] = useState(project.name);
  const [description, setDescription] = useState(project.description);
  const refused = projectRefusal("edit", project, roleLevel)?.message;
  // Only what was edited is sent, so that a colleague's change to the other field stays.
  const changes = {
    ...name !== project.name && { name },
    ...description !== project.description && { description },
  };
  const edited = Object.keys(changes).length > 0;
  const whyNot = refused ??
    (name.trim() === "" ? "A project needs a name." : !edited && "Nothing has been changed.");
  const whyNotFiles = useWhyNotRole(ROLE.viewer);

  async function save(): Promise<void> {
    if (!whyNot && await run("PUT /projects", { projectId, ...changes })) onClose();
  }

  async function close(): Promise<void> {
    if (!edited || await askToDiscard()) onClose();
  }

  return (
    <Dialog
      title="Edit Project"
      subtitle={project.name}
      size="large"
      onClose={close}
      onSubmit={save}
      footer={(tab === "project" || edited) && (
        <>
          <Button onClick={close}>Close</Button>
          <Button type="submit" variant="primary" whyNot={whyNot} busy={busy}>Update</Button>
        </>
      )}
    >
      <Tabs
        label="Parts of the project"
        tabs={[
          { key: "project", label: "Project" },
          ...collectionTabs.map((tab) => ({ ...tab, whyNot: whyNotFiles })),
        ]}
        value={tab}
        onChange={setTab}
      />
      {tab !== "project" ? <FilePanel key={tab} collection={tab} projectId={projectId} /> : (
        <>
          <Field label="Name">
            <TextInput value={name} onChange={setName} maxLength={120} disabled={!!refused} />
          </Field>
          <Field label="Description" note="optional">
            <TextArea value={description} onChange={setDescription} maxLength={2000} disabled={!!refused} />
          </Field>
          <Facts
            facts={{
              "ID": projectId,
              "Workflow": project.workflow,
              "Sequencer technology": TECHNOLOGIES.find(({ technologyId }) =>
                technologyId === project.technologyId
              )?.name,
              "Created": dateTime(project.created),
              "Finished": project.finished && dateTime(project.finished),
            }}
          />
        </>
      )}
    </Dialog>
  );
}

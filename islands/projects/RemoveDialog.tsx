import type { VNode } from "preact";
import { useState } from "react";
import { Facts } from "../../components/Facts.tsx";
import { Checkbox } from "../../components/fields.tsx";
import { FormDialog } from "../../components/FormDialog.tsx";
import { Notice } from "../../components/Notice.tsx";
import { useFormat } from "../../components/viewer.ts";
import { counted } from "../../contract/format.ts";
import { useUrl } from "../shared/url_state.tsx";
import { useAction } from "../shared/use_action.ts";
import { useQuery } from "../shared/use_query.ts";

interface Props {
  name: string;
  projectId: number;
  /** With it, only this sample goes. */
  sampleId?: number;
  onClose: () => void;
}

/** Names what goes with a project or a sample, then removes it. */
export default function RemoveDialog({ name, projectId, sampleId, onClose }: Props): VNode {
  const { bytes, integer } = useFormat();
  const url = useUrl();
  const ofProject = useQuery("GET /project_contents", sampleId ? null : { projectId });
  const ofSample = useQuery("GET /examination_contents", sampleId ? { sampleId } : null);
  const { data, error } = sampleId ? ofSample : ofProject;
  const { attempt, busy } = useAction();
  const [withResults, setWithResults] = useState(false);
  const analysed = data?.analysedSamples ?? [];
  const action = sampleId ? "Remove examination" : "Remove project";

  function remove(): void {
    attempt(async (api) => {
      const answer = await (sampleId
        ? api.call("POST /examination_delete", { sampleId, withResults })
        : api.call("DELETE /projects", { projectId, withResults }));
      onClose();
      if (url.get(sampleId ? "sample" : "project")) {
        url.go(sampleId ? { project: projectId } : {});
      }
      return answer;
    });
  }

  return (
    <FormDialog
      title="Are you sure?"
      subtitle={`${action} ${name}`}
      onClose={onClose}
      submit={action}
      onSubmit={remove}
      busy={busy || (!data && !error)}
      whyNot={error ?? (analysed.length > 0 && !withResults && "Confirm first that the results go too.")}
      danger
      cautious
    >
      {error && <Notice tone="danger">{error}</Notice>}
      {data && (
        <>
          <p class="soft">
            All of this is deleted for good. Patients and variant classes stay.
          </p>
          <Facts
            facts={{
              "Samples": sampleId
                ? "This one, with its details"
                : `${integer(data.sampleCount)}, with their details`,
              "Files": `${integer(data.fileCount)} (${bytes(data.bytes)})`,
              "Results of": analysed.join(", "),
              "Calls": data.callCount > 0 && `${integer(data.callCount)}, with any preselections`,
            }}
          />
          {data.passedCount > 0 && (
            <Notice tone="warning">
              Warning! The in-house frequencies will be corrected for {counted(data.passedCount, "sample")}
              {" "}
              that passed QC.
            </Notice>
          )}
          {analysed.length > 0 && (
            <Checkbox
              label={`Delete the results of ${counted(analysed.length, "analysed sample")} too`}
              value={withResults}
              onChange={setWithResults}
            />
          )}
        </>
      )}
    </FormDialog>
  );
}

import type { VNode } from "preact";
import { Button } from "../../components/Button.tsx";
import { Checkbox } from "../../components/fields.tsx";
import { Notice } from "../../components/Notice.tsx";
import { counted, firstFew } from "../../contract/format.ts";
import type { RunChoice } from "./run_choice.ts";
import type { UploadQueue } from "./upload_queue.ts";

const NO_PROJECT = "No project";

/** What the sample sheet and the workspace's other files say about a run as a whole. */
export function RunNotes({ uploads, run }: { uploads: UploadQueue; run: RunChoice }): VNode {
  const { sheets, plan: { samples, absent }, leftOut, twinWarnings } = run;
  const projects = Map.groupBy(samples, ({ sheetProjects }) => sheetProjects.join(", ") || NO_PROJECT);
  const warnings = [
    ...absent.length > 0
      ? [`In the sample sheet, but without files: ${firstFew(absent.map(({ id }) => id), 12)}.`]
      : [],
    ...sheets.flatMap(({ sheet }) => sheet?.warnings ?? []),
  ];
  const without = (sheet: string): VNode => (
    <Button
      small
      whyNot={uploads.sending && "The upload is under way."}
      onClick={() => uploads.remove(uploads.items.filter(({ path }) => path === sheet))}
    >
      Go on without the sheet
    </Button>
  );
  return (
    <>
      {twinWarnings.length > 0 && <Warnings lines={twinWarnings} />}
      {sheets.map(({ path, sheet, error }) =>
        !sheet
          ? <Notice key={path} tone="danger" actions={without(path)}>{error}</Notice>
          : (
            <p key={path} class="soft">
              Checked against <span class="mono">{path}</span>, which lists{" "}
              {counted(sheet.samples.length, "sample")}.
            </p>
          )
      )}
      {warnings.length > 0 && <Warnings lines={warnings} />}
      {projects.size > 1 && (
        <div class="row upload-projects" role="group" aria-label="The sheet's projects">
          <span class="soft">Projects to send</span>
          {[...projects].map(([project, members]) => (
            <Checkbox
              key={project}
              label={`${project} (${members.length})`}
              value={members.some(({ name }) => !leftOut.has(name))}
              disabled={uploads.sending}
              onChange={(value) => uploads.choose(members.map(({ name }) => name), value)}
            />
          ))}
        </div>
      )}
      {samples.length === 0 && <Notice>There is no FASTQ or VCF file among these.</Notice>}
    </>
  );
}

function Warnings({ lines }: { lines: string[] }): VNode {
  return (
    <Notice tone="warning">
      <div class="upload-warnings" tabIndex={lines.length > 4 ? 0 : undefined}>
        {lines.map((line) => <div key={line}>{line}</div>)}
      </div>
    </Notice>
  );
}

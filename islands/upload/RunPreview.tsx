import type { VNode } from "preact";
import { Checkbox } from "../../components/fields.tsx";
import { firstFew } from "../../contract/format.ts";
import { takenNameWarning } from "../../contract/plan_columns.ts";
import { folderOf } from "../../contract/sample_sheet/find_sheets.ts";
import type { ChosenSample, RunChoice } from "./run_choice.ts";
import type { UploadQueue } from "./upload_queue.ts";
import { UploadRow } from "./UploadRow.tsx";

interface Props {
  uploads: UploadQueue;
  run: RunChoice;
}

/** Input files under the samples that they will make. */
export function RunPreview({ uploads, run }: Props): VNode {
  const { samples, setAside } = run.plan;
  // The list scrolls, and trouble must not be out of sight.
  const trouble = ({ conflict, files, missing, warnings }: ChosenSample): number =>
    conflict || files.some(({ file }) => file.error) ? 2 : Math.sign(missing.length + warnings.length);
  return (
    <>
      {samples.length > 0 && (
        <ul class="plain-list upload-samples" aria-label="Samples to upload">
          {samples.toSorted((a, b) => trouble(b) - trouble(a))
            .map((sample) => <SampleFiles key={sample.name} {...{ uploads, run, sample }} />)}
        </ul>
      )}
      {setAside.size > 0 && (
        <div class="upload-aside">
          <span class="soft">Set aside</span>
          <div class="stack tight">
            {[...setAside].map(([reason, paths]) => (
              <p key={reason} class="soft small">
                <span class="mono">{firstFew(paths.map((path) => /[^/]*\/?$/.exec(path)![0]), 3)}</span>:{" "}
                {reason}
              </p>
            ))}
          </div>
        </div>
      )}
    </>
  );
}

function SampleFiles({ uploads, run, sample }: Props & { sample: ChosenSample }): VNode {
  const { name, sheetId, sheetProjects, files, missing, warnings, conflict, joint } = sample;
  const wanted = !run.leftOut.has(name);
  const places = distinctPlaces(files.map(({ file }) => file.path));
  // Once files have arrived, their sample's status says whether a mate is really missing.
  const unsent = files.some(({ file }) => file.state !== "done" && file.state !== "known");
  const taken = takenNameWarning(sample, run.stored);
  const notes = [
    ...unsent ? missing.map((mate) => `Its mate ${mate} is not among these files.`) : [],
    ...warnings,
    ...taken ? [taken] : [],
  ];
  const inSheet = [sheetId !== name && sheetId, ...sheetProjects].filter(Boolean).join(" · ");
  return (
    <li>
      <div class="upload-sample">
        <Checkbox
          label={name}
          value={wanted}
          disabled={uploads.sending || !unsent}
          onChange={(value) => uploads.choose([name], value)}
        />
        {inSheet && <span class="faint small">{inSheet}</span>}
      </div>
      {!wanted ? <span class="faint">Left out</span> : (
        <div class="stack tight">
          {files.map(({ file }, index) => (
            <UploadRow key={index} item={file} uploads={uploads} place={places?.[index]} />
          ))}
          {joint && !taken && (
            <p class="soft small">
              Its {joint.columns.length} columns become samples:{" "}
              <strong>{firstFew(joint.sampleNames, 12)}</strong>
            </p>
          )}
          {notes.map((note) => <p key={note} class="toned small" data-tone="warning">{note}</p>)}
          {conflict && <p class="toned small" data-tone="danger">{conflict}</p>}
        </div>
      )}
    </li>
  );
}

/** The paths without the folder that holds them all, or nothing if they lie side by side. */
function distinctPlaces(paths: string[]): string[] | undefined {
  let shared = folderOf(paths[0]);
  if (paths.every((path) => folderOf(path) === shared)) return undefined;
  while (!paths.every((path) => path.startsWith(shared))) shared = folderOf(shared.slice(0, -1));
  return paths.map((path) => path.slice(shared.length));
}

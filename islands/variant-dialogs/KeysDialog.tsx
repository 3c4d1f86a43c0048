import type { VNode } from "preact";
import { Fragment } from "react";
import { Dialog } from "../../components/Dialog.tsx";

const KEYS = [
  ["J K", "Next and previous variant, across pages"],
  ["1 – 5", "Set the class, from benign to pathogenic"],
  ["A B", "Choose which class the numbers set"],
  ["P", "Preselect, or remove from Preselected"],
  ["C", "Comment on the variant"],
  ["X", "Tick the row, for a bulk action"],
  ["I", "Show the reads in IGV"],
  ["F", "Open or close the filter"],
  ["W", "Ask why something is not shown"],
  ["Esc", "Close the details"],
  ["?", "This list"],
];

export function KeysDialog({ onClose }: { onClose: () => void }): VNode {
  return (
    <Dialog title="Keyboard shortcuts" onClose={onClose}>
      <dl class="facts key-list">
        {KEYS.map(([keys, meaning]) => (
          <Fragment key={keys}>
            <dt>{keys.split(" ").map((key) => key === "–" ? key : <kbd key={key}>{key}</kbd>)}</dt>
            <dd>{meaning}</dd>
          </Fragment>
        ))}
      </dl>
    </Dialog>
  );
}

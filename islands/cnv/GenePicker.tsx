import type { VNode } from "preact";
import { useId, useState } from "react";
import { SearchInput } from "../../components/fields.tsx";
import { notify } from "../shared/notify.tsx";

/** An exome has too many genes to list. */
const MOST_OFFERED = 200;

export function GenePicker({ genes, onPick }: { genes: string[]; onPick: (gene: string) => void }): VNode {
  const listId = useId();
  const [text, setText] = useState("");
  const named = (typed: string): string | undefined =>
    genes.find((gene) => gene.toUpperCase() === typed.trim().toUpperCase());
  const offered = genes.filter((gene) => gene.toUpperCase().startsWith(text.trim().toUpperCase()));
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        if (text.trim() && !named(text)) {
          notify(
            `The panel has no target in a gene named ${text.trim()}.`,
            "warning",
          );
        }
      }}
    >
      <SearchInput
        label="Plot a gene of the panel"
        {...{ list: listId }}
        autocomplete="off"
        value={text}
        onChange={(typed) => {
          setText(typed);
          const gene = named(typed);
          if (gene) onPick(gene);
        }}
      />
      <datalist id={listId}>
        {offered.slice(0, MOST_OFFERED).map((gene) => <option key={gene} value={gene} />)}
      </datalist>
    </form>
  );
}

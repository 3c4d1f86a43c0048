import type { VNode } from "preact";
import { Dialog } from "../../components/Dialog.tsx";
import type { VariantRow } from "../../contract/api/variants.ts";
import { AcmgDialog } from "../acmg/AcmgDialog.tsx";
import { GenebeDialog } from "../acmg/GenebeDialog.tsx";
import { HpoTerms } from "../filter-panel/HpoTerms.tsx";
import Pseudopanels from "../pseudopanels/index.tsx";
import { onDemand } from "../shared/on_demand.tsx";
import { SignOutHistoryDialog } from "../sign-out/SignOutHistoryDialog.tsx";
import { ClassDialog } from "../variant-dialogs/ClassDialog.tsx";
import { ExportDialog } from "../variant-dialogs/ExportDialog.tsx";
import { FrequencyDialog } from "../variant-dialogs/FrequencyDialog.tsx";
import { KeysDialog } from "../variant-dialogs/KeysDialog.tsx";
import { PredictorsDialog } from "../variant-dialogs/PredictorsDialog.tsx";
import { TranscriptsDialog } from "../variant-dialogs/TranscriptsDialog.tsx";
import { WhyDialog } from "../variant-dialogs/WhyDialog.tsx";
import type { ReviewDialog } from "./review.ts";
import type { FilterState } from "./use_filter.ts";
import type { Grid } from "./use_grid.ts";

const SignOutDialog = onDemand(() => import("../sign-out/SignOutDialog.tsx"));

interface Props {
  dialog: ReviewDialog;
  grid: Grid;
  filter: FilterState;
  ticked: VariantRow[];
  onUntick: () => void;
  onClose: () => void;
}

export function ReviewDialogs({ dialog, grid, filter, ticked, onUntick, onClose }: Props): VNode {
  switch (dialog.kind) {
    case "class":
      return <ClassDialog row={dialog.row} first={dialog.tab} onClose={onClose} />;
    case "transcripts":
      return <TranscriptsDialog row={dialog.row} onClose={onClose} />;
    case "acmg":
      return <AcmgDialog row={dialog.row} onClose={onClose} />;
    case "genebe":
      return <GenebeDialog row={dialog.row} onClose={onClose} />;
    case "predictors":
      return <PredictorsDialog row={dialog.row} onClose={onClose} />;
    case "frequency":
      return <FrequencyDialog row={dialog.row} among={dialog.among} onClose={onClose} />;
    case "signOut":
      return (
        <SignOutDialog
          {...{ filter, ticked, onClose }}
          withVariants={dialog.withVariants}
          onSigned={onUntick}
        />
      );
    case "signOutHistory":
      return <SignOutHistoryDialog onClose={onClose} />;
    case "export":
      return <ExportDialog grid={grid} onClose={onClose} />;
    case "why":
      return <WhyDialog grid={grid} filter={filter} onClose={onClose} />;
    case "keys":
      return <KeysDialog onClose={onClose} />;
    case "panels":
      return (
        <Dialog title="Gene lists for the filter" size="large" onClose={onClose}>
          <Pseudopanels />
        </Dialog>
      );
    case "hpo":
      return (
        <Dialog title="Human Phenotype Ontology" size="large" onClose={onClose}>
          <HpoTerms filter={filter} />
        </Dialog>
      );
  }
}

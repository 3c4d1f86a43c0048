import { Check, ChevronDown, Ellipsis, Eraser, Lock, LockOpen, Star, Trash2, Undo2 } from "lucide-preact";
import type { VNode } from "preact";
import { Button } from "../../components/Button.tsx";
import { Menu, MenuItem } from "../../components/Menu.tsx";
import { Pagination } from "../../components/Pagination.tsx";
import { useWhyNotRole } from "../../components/viewer.ts";
import { ALL_VARIANTS_FILTER_ID } from "../../contract/filter.ts";
import { ROLE } from "../../contract/roles.ts";
import { askForText, askToConfirm } from "../shared/ask.tsx";
import { notify } from "../shared/notify.tsx";
import { useAction } from "../shared/use_action.ts";
import { useList } from "../shared/use_list.ts";
import { useReview } from "../workbench/review.ts";
import type { FilterState } from "../workbench/use_filter.ts";

const PAGE_SIZE = 10;

export function SavedFilters(
  { filter: { saved, base, defaultId, rules, edited, choose } }: { filter: FilterState },
): VNode {
  const { project: { workflowId } } = useReview();
  const whyNotWrite = useWhyNotRole(ROLE.analyst);
  const whyNotLock = useWhyNotRole(ROLE.owner);
  const { run, busy } = useAction();
  const list = useList(saved, { columns: [], pageSize: PAGE_SIZE, pageSizes: [5, 10, 25, 50, 100] });
  const { filterId, filterName, filterLocked } = base;
  const whyNotChange = whyNotWrite || (filterLocked && "This filter is locked. Save it under a new name.");

  async function save(): Promise<void> {
    if (await run("POST /cufi", { filter: { ...rules, filterId, filterName } })) choose(filterId);
  }

  async function saveAs(): Promise<void> {
    const name = await askForText({
      title: "Save as a new filter",
      label: "Please input name",
      confirm: "Save",
    });
    if (name === undefined) return notify("Input canceled", "info");
    const answer = await run("POST /filter_save", { filter: rules, name });
    if (answer) choose(answer.filterId);
  }

  async function remove(): Promise<void> {
    if (
      !await askToConfirm({
        title: "DELETE FILTER?",
        message: `Are you sure? ${filterName} is deleted for the whole workspace.${
          base.defaultWorkflowIds.length > 0
            ? " Where it is the default, the built-in one takes its place."
            : ""
        }`,
        confirm: "Delete",
        danger: true,
      })
    ) return;
    if (await run("DELETE /cufi", { filterId })) choose(ALL_VARIANTS_FILTER_ID);
  }

  function load(id: number, message: string): void {
    choose(id);
    notify(message, "success");
  }

  const name = (
    <>
      <span class="truncate">{filterName}</span>
      <ChevronDown size={14} class="push" />
    </>
  );
  return (
    <section class="saved-filters">
      <Menu
        placement="bottom-start"
        trigger={{
          icon: filterLocked ? Lock : undefined,
          tip: base.filterNote || "Saved filters",
          children: name,
        }}
      >
        {list.table.rows!.map((one) => (
          <MenuItem
            key={one.filterId}
            hint={
              <span class="row tight">
                {one.filterId === defaultId && "default"}
                {one.filterId === filterId && <Check size={14} />}
                {one.filterLocked && <Lock size={14} aria-label="Locked" />}
              </span>
            }
            onClick={() => choose(one.filterId)}
          >
            {one.filterName}
          </MenuItem>
        ))}
        {saved.length > PAGE_SIZE && <Pagination {...list.pagination} />}
      </Menu>
      <div class="row tight">
        <Button small busy={busy} whyNot={whyNotChange || (!edited && "Nothing has changed.")} onClick={save}>
          SAVE
        </Button>
        <Button small whyNot={whyNotWrite} onClick={saveAs}>SAVE AS</Button>
        <Button
          small
          variant="plain"
          icon={Eraser}
          onClick={() =>
            load(ALL_VARIANTS_FILTER_ID, "The filter has been cleared, and now it displays all variants.")}
        >
          CLEAN
        </Button>
        <span class="push" />
        <Menu trigger={{ small: true, variant: "plain", icon: Ellipsis, tip: "More filter actions" }}>
          <MenuItem icon={Undo2} onClick={() => load(defaultId, "Default filter was loaded.")}>
            LOAD DEFAULT
          </MenuItem>
          <MenuItem
            icon={Star}
            whyNot={whyNotWrite || (edited && "Save the changes first.")}
            onClick={() => run("PATCH /cufi", { chosenFilterId: filterId, workflowId })}
          >
            SET AS DEFAULT
          </MenuItem>
          <MenuItem
            icon={filterLocked ? LockOpen : Lock}
            whyNot={whyNotLock || (base.builtIn && "A built-in filter stays locked.")}
            onClick={() => run("PUT /cufi", { filterId, filterLocked: !filterLocked })}
          >
            {filterLocked ? "UNLOCK" : "LOCK"}
          </MenuItem>
          <MenuItem
            icon={Trash2}
            tone="danger"
            whyNot={whyNotWrite || (filterLocked && "This filter is locked.")}
            onClick={remove}
          >
            DELETE
          </MenuItem>
        </Menu>
      </div>
    </section>
  );
}

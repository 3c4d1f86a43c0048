import { ArrowDown, ArrowUp, CircleAlert } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { EmptyState } from "./EmptyState.tsx";
import { Checkbox } from "./fields.tsx";
import { Loading } from "./Loading.tsx";
import type { Tone } from "./tone.ts";

export interface Column<Row> {
  key: string;
  header: string;
  /** What the header means. */
  tip?: string;
  cell: (row: Row) => ComponentChildren;
  /** The value to sort by in the browser, or `true` where the server sorts. */
  sort?: true | ((row: Row) => string | number | null);
  /** Right-aligned. */
  numeric?: boolean;
  /** Takes the room that is left, and is cut when there is none. */
  grow?: boolean;
  /** Stays in view when the table scrolls sideways. Only the first column can. */
  pinned?: boolean;
  /** Buttons at the row's end. They stay in view, and the header is not drawn. */
  actions?: boolean;
}

export interface Sort {
  key: string;
  descending: boolean;
}

export interface DataTableProps<Row> {
  label: string;
  columns: Column<Row>[];
  /** Absent while the first answer is awaited. */
  rows: Row[] | undefined;
  rowKey: (row: Row) => string | number;
  /** Shown in place of no rows: what to do next. */
  empty: ComponentChildren;
  error?: string;
  /** The rows shown are about to be replaced. */
  stale?: boolean;
  sort?: Sort;
  onSort?: (sort: Sort) => void;
  onOpen?: (row: Row) => void;
  isActive?: (row: Row) => boolean;
  rowTone?: (row: Row) => Tone | undefined;
  ticks?: {
    has: (row: Row) => boolean;
    set: (rows: Row[], ticked: boolean) => void;
    name: (row: Row) => string;
  };
  /** A last row, by column key. */
  totals?: Record<string, ComponentChildren>;
  maxHeight?: number;
}

const INTERACTIVE = "a, button, input, label, select, dialog, [popover]";

export function DataTable<Row>(props: DataTableProps<Row>): VNode {
  const { label, columns, rows, error, onOpen, ticks, totals } = props;
  const shown = error ? [] : rows ?? [];
  return (
    <div
      class="table-scroll"
      style={{ maxHeight: props.maxHeight && `${props.maxHeight}px` }}
      tabIndex={onOpen ? undefined : 0}
    >
      <table
        class="table"
        aria-label={label}
        aria-busy={!error && (props.stale || !rows)}
        data-ticks={ticks && true}
      >
        <thead>
          <tr>
            {ticks && (
              <th class="tick">
                <Checkbox
                  bare
                  label="Tick all rows of this page"
                  value={shown.length > 0 && shown.every(ticks.has)}
                  onChange={(ticked) => ticks.set(shown, ticked)}
                />
              </th>
            )}
            {columns.map((column) => (
              <Header key={column.key} column={column} sort={props.sort} onSort={props.onSort} />
            ))}
          </tr>
        </thead>
        <tbody>
          {shown.map((row) => (
            <tr
              key={props.rowKey(row)}
              tabIndex={onOpen && 0}
              aria-current={props.isActive?.(row) || undefined}
              data-tone={props.rowTone?.(row)}
              onClick={onOpen && ((event) => hitsControl(event) || onOpen(row))}
              onKeyDown={onOpen && (({ key, target, currentTarget }) =>
                key === "Enter" && target === currentTarget && onOpen(row))}
            >
              {ticks && (
                <td class="tick">
                  <Checkbox
                    bare
                    label={`Tick ${ticks.name(row)}`}
                    value={ticks.has(row)}
                    onChange={(on) => ticks.set([row], on)}
                  />
                </td>
              )}
              {columns.map((column) => <td key={column.key} class={classes(column)}>{column.cell(row)}</td>)}
            </tr>
          ))}
        </tbody>
        {totals && (
          <tfoot>
            <tr>
              {columns.map((column) => (
                <td key={column.key} class={classes(column)}>{totals[column.key]}</td>
              ))}
            </tr>
          </tfoot>
        )}
      </table>
      {error
        ? (
          <EmptyState icon={CircleAlert} title={`${label} cannot be loaded`}>
            <p role="alert">{error}</p>
          </EmptyState>
        )
        : rows
        ? rows.length === 0 && props.empty
        : <Loading />}
    </div>
  );
}

/** By the event's path, because a menu item has left the page by the time its click reaches the row. */
function hitsControl(event: Event): boolean {
  const path = event.composedPath() as Element[];
  return path.slice(0, path.indexOf(event.currentTarget as Element)).some((node) =>
    node.matches(INTERACTIVE)
  );
}

function Header<Row>(
  { column, sort, onSort }: { column: Column<Row> } & Pick<DataTableProps<Row>, "sort" | "onSort">,
): VNode {
  const { key, header, tip } = column;
  const sorted = sort?.key === key ? sort : undefined;
  const Arrow = sorted?.descending ? ArrowDown : ArrowUp;
  return (
    <th
      scope="col"
      class={classes(column)}
      data-tip={tip}
      aria-sort={sorted && (sorted.descending ? "descending" : "ascending")}
    >
      {column.sort && onSort
        ? (
          <button
            type="button"
            onClick={() => onSort({ key, descending: sorted ? !sorted.descending : false })}
          >
            {header}
            {sorted && <Arrow size={12} />}
          </button>
        )
        : <span class={column.actions ? "visually-hidden" : undefined}>{header}</span>}
    </th>
  );
}

function classes<Row>(column: Column<Row>): string | undefined {
  return (["numeric", "grow", "pinned", "actions"] as const).filter((name) => column[name]).join(" ") ||
    undefined;
}

import type { VNode } from "preact";

export interface Tab<Key extends string> {
  key: Key;
  label: string;
  count?: number | string;
  /** Disables the tab and says why. */
  whyNot?: string | false;
}

interface Props<Key extends string> {
  label: string;
  tabs: readonly Tab<Key>[];
  value: Key;
  onChange: (key: Key) => void;
  vertical?: boolean;
}

export function Tabs<Key extends string>({ label, tabs, value, onChange, vertical }: Props<Key>): VNode {
  function onKeyDown(event: KeyboardEvent): void {
    const step =
      { [vertical ? "ArrowDown" : "ArrowRight"]: 1, [vertical ? "ArrowUp" : "ArrowLeft"]: -1 }[event.key];
    if (!step) return;
    event.preventDefault();
    const usable = tabs.filter(({ whyNot }) => !whyNot);
    const next = usable.at((usable.findIndex(({ key }) => key === value) + step) % usable.length)!;
    ((event.currentTarget as Element).children[tabs.indexOf(next)] as HTMLElement).focus();
    onChange(next.key);
  }

  return (
    <div
      class="tabs"
      role="tablist"
      aria-label={label}
      aria-orientation={vertical ? "vertical" : undefined}
      onKeyDown={onKeyDown}
    >
      {tabs.map(({ key, label, count, whyNot }) => (
        <button
          key={key}
          type="button"
          role="tab"
          aria-selected={key === value}
          tabIndex={key === value ? 0 : -1}
          aria-disabled={whyNot ? true : undefined}
          data-tip={whyNot || undefined}
          onClick={() => whyNot || onChange(key)}
        >
          {label}
          {count !== undefined && <span class="count">{count}</span>}
        </button>
      ))}
    </div>
  );
}

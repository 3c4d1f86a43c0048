import type { VNode } from "preact";

/** Reads with one differing base, in the brand's colour. */
export function Mark(): VNode {
  return (
    <svg viewBox="0 0 32 32" width="22" height="22" aria-hidden="true">
      <rect width="32" height="32" rx="8" fill="var(--brand)" />
      <path
        d="M7 10h11M12 16h6M7 22h11M22 10h3M22 22h1"
        stroke="#fff"
        stroke-width="3"
        stroke-linecap="round"
      />
      <circle cx="23.5" cy="16" r="2.4" fill="#fcd34d" />
    </svg>
  );
}

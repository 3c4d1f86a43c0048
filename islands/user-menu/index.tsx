import type { VNode } from "preact";
export default function UserMenu(): VNode {
  return <div />;
}

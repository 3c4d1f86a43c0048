import { Compass } from "lucide-preact";
import type { VNode } from "preact";
import { EmptyState } from "../components/EmptyState.tsx";

export default function NotFound(): VNode {
  return (
    <EmptyState icon={Compass} title="Page Not Found" page>
      <p>There is nothing at this address.</p>
      <a class="button" href="/">Back to the main page</a>
    </EmptyState>
  );
}

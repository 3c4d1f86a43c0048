import { CircleAlert } from "lucide-preact";
import type { VNode } from "preact";
import { EmptyState } from "../components/EmptyState.tsx";

export default function Failed({ message }: { message: string }): VNode {
  return (
    <EmptyState icon={CircleAlert} title="This page cannot be shown" page>
      <p>{message}</p>
      <a class="button" href="/">Back to the main page</a>
    </EmptyState>
  );
}

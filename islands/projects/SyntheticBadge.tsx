import { FlaskConical } from "lucide-preact";
import type { VNode } from "preact";
import { Badge } from "../../components/Badge.tsx";

export function SyntheticBadge(): VNode {
  return (
    <Badge
      icon={FlaskConical}
      tip="The genome, its genes and the reads are made up by a generator. The analysis is real."
    >
      Synthetic demo data
    </Badge>
  );
}

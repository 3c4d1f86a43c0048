import { Copy, ExternalLink, Sparkles } from "lucide-preact";
import type { VNode } from "preact";
import { Menu, MenuItem } from "../../components/Menu.tsx";
import type { VariantRow } from "../../contract/api/variants.ts";
import { notify } from "../shared/notify.tsx";
import { useQuery } from "../shared/use_query.ts";
import { aiPrompt, copyShortcuts, lookUps, type Shortcut } from "./variant_links.ts";

export function LinksMenu({ row }: { row: VariantRow }): VNode {
  return (
    <Menu trigger={{ small: true, variant: "plain", icon: ExternalLink, tip: "Links" }}>
      <Links row={row} />
    </Menu>
  );
}

function Links({ row }: { row: VariantRow }): VNode {
  const { data, error } = useQuery("GET /var_detail", { sampleId: row.sampleId, variantId: row.variantId });
  if (!data) return <h4>{error ?? "Loading…"}</h4>;
  const { assembly, synthetic, sources } = data;
  const whyAbsent = (label: string): string =>
    sources.some((source) => source.label === label && !source.installed)
      ? "Not installed"
      : "No database evidence";
  return (
    <div class="links-menu">
      {synthetic && <p class="faint small">This variant is synthetic. No outside database knows it.</p>}
      <div>
        <h4>Look up</h4>
        {lookUps(row, assembly).map(([label, url]) => (
          <MenuItem
            key={label}
            href={url ?? undefined}
            newTab
            whyNot={!url && whyAbsent(label)}
            hint={!url && whyAbsent(label)}
          >
            {label}
          </MenuItem>
        ))}
      </div>
      <div>
        <h4>Copy</h4>
        {copyShortcuts(row, assembly).map((shortcut) => (
          <MenuItem
            key={shortcut.label}
            icon={Copy}
            whyNot={!shortcut.text && `No ${shortcut.label.replace("Gene", "gene")} available to copy.`}
            hint={!shortcut.text && "No data available"}
            onClick={() => copy(shortcut)}
          >
            {shortcut.label}
          </MenuItem>
        ))}
        <h4>Ask</h4>
        <MenuItem
          icon={Sparkles}
          newTab
          href={`https://chatgpt.com/?q=${encodeURIComponent(aiPrompt(row, assembly))}`}
        >
          Open the prompt in an AI chat
        </MenuItem>
      </div>
    </div>
  );
}

async function copy({ label, text, copied }: Shortcut): Promise<void> {
  try {
    await navigator.clipboard.writeText(text!);
    notify(copied, "success");
  } catch {
    notify(`Failed to copy ${label.replace("Gene", "gene")} to clipboard.`);
  }
}

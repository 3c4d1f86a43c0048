import type { VNode } from "preact";
import { useContext } from "react";
import { useProfile } from "../../components/viewer.ts";
import { BRANDS } from "../../contract/brands.ts";
import metadata from "../../package.json" with { type: "json" };
import { PageContext } from "../../server/web/page.tsx";
import { Mark } from "./Mark.tsx";

export function Footer(): VNode {
  const { brand, site } = useContext(PageContext);
  const signedIn = useProfile() !== null;
  const { name, application } = BRANDS[brand];
  const plain = application === "plain";
  const links = [
    plain && ["About Us", site.aboutUrl],
    ["Contacts", site.supportEmail && `mailto:${site.supportEmail}`],
    plain && ["News", site.newsUrl],
    plain && [site.sisterProduct?.name, site.sisterProduct?.url],
    ["User guide", "/guide/user-guide"],
    ["Terms and Conditions", "/terms_conditions"],
  ].filter((link) => link && link[1]) as [string, string][];
  return (
    <footer class="footer">
      {!plain && !signedIn && (
        <address class="row">
          <Mark />
          <span class="prose">
            <strong>{site.operator ?? name}</strong> {site.operatorAddress}
          </span>
        </address>
      )}
      <span>
        {site.operator && `© ${new Date().getFullYear()} ${site.operator} · `}
        {plain ? name : "Developed by the Readout project ·"} v. {metadata.version} · For research use only
      </span>
      <nav class="push" aria-label="About">
        {links.map(([label, href]) => <a key={href} href={href}>{label}</a>)}
      </nav>
    </footer>
  );
}

import type { ComponentChildren, VNode } from "preact";
import { useContext } from "react";
import { BRANDS } from "../contract/brands.ts";
import { PageContext } from "../server/web/page.tsx";

export default function App({ title, children }: { title: string; children: ComponentChildren }): VNode {
  const { assets, brand } = useContext(PageContext);
  return (
    <html lang="en" data-brand={brand}>
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>{`${title} · ${BRANDS[brand].name}`}</title>
        <link rel="icon" href={assets.url("icon")} />
        <link rel="stylesheet" href={assets.url("styles")} />
      </head>
      <body>{children}</body>
    </html>
  );
}

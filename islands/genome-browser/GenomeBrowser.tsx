import type { Browser } from "igv";
import type { VNode } from "preact";
import { useEffect, useRef, useState } from "react";
import { Notice } from "../../components/Notice.tsx";
import type { VariantRow } from "../../contract/api/variants.ts";
import { useQuery } from "../shared/use_query.ts";
import { browserOptions, locusAround, locusOf, type Region } from "./browser_options.ts";
import { popoverHtml } from "./inert_html.ts";

/** One sample's reads around a region, or else a variant. The library is large, so it loads only when this first shows. */
export function GenomeBrowser(
  { sampleId, variant, region }: { sampleId: number; variant?: VariantRow; region?: Region },
): VNode {
  const holder = useRef<HTMLDivElement>(null);
  const { data: tracks, error } = useQuery("GET /get_igv_id", { sampleId }, { once: true });
  const [browser, setBrowser] = useState<Browser>();
  const [failure, setFailure] = useState<string>();
  const locus = region ? locusAround(region) : variant && locusOf(variant);
  const shown = useRef(locus);

  useEffect(() => {
    if (!tracks) return;
    shown.current = locus;
    const opening = import("./igv_library.ts").then(async ({ igv }) => {
      const opened = await igv.createBrowser(holder.current!, browserOptions(tracks, locus, Boolean(region)));
      // Its typings call the list of facts a record.
      opened.on("trackclick", (_track, facts) => popoverHtml(facts as never));
      setBrowser(opened);
      holder.current?.parentElement?.scrollIntoView({ block: "nearest" });
      return () => igv.removeBrowser(opened);
    });
    opening.catch((error) => setFailure(`The genome browser could not start: ${error.message}`));
    return () => void opening.then((close) => close(), () => {});
  }, [tracks]);

  // The library follows only the window's width, and a pane may open beside it.
  useEffect(() => {
    if (!browser) return;
    let width = holder.current!.clientWidth;
    const observer = new ResizeObserver(([{ target: { clientWidth } }]) => {
      if (clientWidth === width) return;
      width = clientWidth;
      // It keeps the left edge, which would leave the centre line on another base.
      Promise.resolve(browser.visibilityChange()).then(() => shown.current && browser.search(shown.current))
        .catch((error) => setFailure(error.message));
    });
    observer.observe(holder.current!);
    return () => observer.disconnect();
  }, [browser]);

  useEffect(() => {
    if (!browser || !locus || locus === shown.current) return;
    shown.current = locus;
    // Its typings leave out that it answers whether the place exists.
    (browser.search(locus) as unknown as Promise<boolean>).then(
      (found) =>
        setFailure(
          found
            ? undefined
            : `${(region ?? variant)!.contig} is not in the reference. The view has not moved.`,
        ),
      (error) => setFailure(error.message),
    );
  }, [browser, locus]);

  return (
    <section class="genome-browser" aria-label="Genome browser" aria-busy={!browser}>
      {(error ?? failure) && <Notice tone="danger">{error ?? failure}</Notice>}
      {tracks && !tracks.igvBam && <Notice>This sample came as a VCF, so it has no reads to draw.</Notice>}
      <div ref={holder} class="igv-holder" />
    </section>
  );
}

import { Search, SearchX } from "lucide-preact";
import type { VNode } from "preact";
import { EmptyState } from "../../components/EmptyState.tsx";
import { Notice } from "../../components/Notice.tsx";
import { Panel } from "../../components/Panel.tsx";
import { ROLE } from "../../contract/roles.ts";
import type { Paged } from "../../server/db/one_page.ts";
import { Refused } from "../../server/errors.ts";
import { findCalls, type LabCall } from "../../server/lab_calls/find_calls.ts";
import type { PageHandler } from "../../server/web/page.tsx";
import { CallTable } from "./CallTable.tsx";
import { pageNumber } from "./page_number.ts";

interface Props {
  title: string;
  text: string;
  calls?: Paged<LabCall>;
  error?: string;
}

export function variantSearchHandler(title: string): PageHandler<typeof ROLE.viewer, Props> {
  return {
    access: ROLE.viewer,
    async GET({ db, actor, http }) {
      const text = (http.req.query("q") ?? "").replace(/\p{Cc}/gu, " ").trim();
      try {
        return {
          title,
          text,
          calls: await findCalls(db, actor, text ? { text } : { which: "classified" }, pageNumber(http)),
        };
      } catch (error) {
        if (!(error instanceof Refused)) throw error;
        return {
          title,
          text,
          error:
            `"${text}" is not a position such as chr17:43045712, or a range such as chr17:43044000-43050000.`,
        };
      }
    },
  };
}

export function VariantSearchPage({ title, text, calls, error }: Props): VNode {
  return (
    <div class="page">
      <h1 class="visually-hidden">{title}</h1>
      {error && <Notice tone="danger">{error}</Notice>}
      <Panel
        title={
          <>
            {title}{" "}
            <span class="panel-note">
              {text ? "In every analysed sample" : "The variants that your lab has classified"}
            </span>
          </>
        }
        tools={
          <form class="row" role="search">
            <input
              class="input"
              type="search"
              name="q"
              size={44}
              value={text}
              aria-label="Gene, position or rs id"
              placeholder="A gene, a position, a range or an rs id"
            />
            <button type="submit" class="button" data-variant="primary">
              <Search size={15} /> Search
            </button>
          </form>
        }
      >
        {calls && (
          <CallTable
            label="Carriers"
            calls={calls}
            empty={
              <EmptyState icon={SearchX} title="No variants found">
                {text
                  ? "No analysed sample has a call there. That does not say that the place was covered."
                  : "Search above for the carriers of any variant."}
              </EmptyState>
            }
          />
        )}
      </Panel>
    </div>
  );
}

import { CircleAlert, Inbox } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "react";
import { EmptyState } from "../../components/EmptyState.tsx";
import { Loading } from "../../components/Loading.tsx";
import { Notice } from "../../components/Notice.tsx";
import { Pagination } from "../../components/Pagination.tsx";
import { Panel } from "../../components/Panel.tsx";
import { Tabs } from "../../components/Tabs.tsx";
import type { Alert } from "../../contract/api/updates.ts";
import { UrlProvider, useUrl } from "../shared/url_state.tsx";
import { useQuery } from "../shared/use_query.ts";
import { AcknowledgeDialog } from "./AcknowledgeDialog.tsx";
import { AlertItem } from "./AlertItem.tsx";
import { References } from "./References.tsx";

const REFRESH_MS = 10_000;

export default function Updates({ search }: { search: string }): VNode {
  return (
    <UrlProvider search={search}>
      <div class="stack updates">
        <References />
        <Alerts />
      </div>
    </UrlProvider>
  );
}

function Alerts(): VNode {
  const url = useUrl();
  const state = url.get("state") === "acknowledged" ? "acknowledged" : "open";
  const { data, error, stale, outdated } = useQuery("GET /alerts", { state, page: url.number("page") }, {
    refreshAfter: () => REFRESH_MS,
  });
  const [chosen, choose] = useState<Alert>();

  return (
    <Panel title="ClinVar changes">
      <Tabs
        label="ClinVar changes"
        value={state}
        onChange={(state) => url.go({ state })}
        tabs={[
          { key: "open", label: "To acknowledge", count: data?.openCount },
          { key: "acknowledged", label: "Acknowledged", count: data?.acknowledgedCount },
        ]}
      />
      {outdated && <Notice tone="warning">This list may be out of date. {outdated}</Notice>}
      {error
        ? (
          <EmptyState icon={CircleAlert} title="The changes cannot be loaded">
            <p role="alert">{error}</p>
          </EmptyState>
        )
        : !data || stale
        ? <Loading />
        : data.alerts.length === 0
        ? (
          <EmptyState
            icon={Inbox}
            title={state === "open" ? "Nothing to acknowledge" : "Nothing acknowledged yet"}
          >
            A variant of your samples shows here when a new ClinVar release makes it pathogenic, no longer
            pathogenic, or contradicts your class.
          </EmptyState>
        )
        : (
          <>
            {data.alerts.map((alert) => (
              <AlertItem
                key={alert.alertId}
                alert={alert}
                onAcknowledge={() => choose(alert)}
              />
            ))}
            <Pagination
              total={state === "open" ? data.openCount : data.acknowledgedCount}
              page={data.page}
              pageSize={data.pageSize}
              pageSizes={[data.pageSize]}
              onPage={(page) => url.set({ page })}
              onPageSize={() => {}}
            />
          </>
        )}
      {chosen && (
        <AcknowledgeDialog
          alert={chosen}
          latest={data?.alerts.find(({ alertId }) => alertId === chosen.alertId)}
          onClose={() => choose(undefined)}
        />
      )}
    </Panel>
  );
}

import type { VNode } from "preact";
import { useState } from "react";
import { Button } from "../../components/Button.tsx";
import { Checkbox, Field, TextInput } from "../../components/fields.tsx";
import { Notice } from "../../components/Notice.tsx";
import { Panel } from "../../components/Panel.tsx";
import { counted } from "../../contract/format.ts";
import { askToConfirm } from "../shared/ask.tsx";
import { useAction } from "../shared/use_action.ts";
import { useQuery } from "../shared/use_query.ts";

const REFRESH_MS = { pending: 3000, settled: 600_000 };

export function AcmgSettings(): VNode {
  const { data, error } = useQuery("GET /acmg_settings", {}, {
    refreshAfter: ({ genebePending }) => genebePending > 0 ? REFRESH_MS.pending : REFRESH_MS.settled,
  });
  const { run, busy } = useAction();
  const [asking, setAsking] = useState(false);

  async function switchGenebe(useGenebe: boolean): Promise<void> {
    setAsking(useGenebe);
    const agreed = !useGenebe || await askToConfirm({
      title: "Send variants to GeneBe?",
      message:
        "The variants of every sample in this workspace, now and after each analysis, will be sent. They cannot be called back.",
      confirm: "Send them",
    });
    if (agreed) await run("PUT /acmg_settings", { useGenebe });
    setAsking(false);
  }

  return (
    <Panel title="ACMG suggestions" padded>
      {error && <Notice tone="danger">{error}</Notice>}
      <div class="setting">
        <Checkbox
          toggle
          label="Count the variant's own ClinVar record"
          disabled={!data}
          value={data?.useClinvar ?? false}
          onChange={(useClinvar) => run("PUT /acmg_settings", { useClinvar })}
        />
        <p>
          PP5 and BP6 rest on what others have concluded. Without them the suggestion does not lean on
          ClinVar's class for the variant, and many known pathogenic missense variants come out uncertain.
        </p>
      </div>
      <div class="setting">
        <Checkbox
          toggle
          label="Ask GeneBe for a second opinion"
          disabled={!data}
          value={asking || Boolean(data?.useGenebe)}
          onChange={switchGenebe}
        />
        <p>
          The chromosome, position and alleles of every call leave this server for GeneBe. No name, sample id
          or genotype does, but a sample's variants together can identify a person.
        </p>
      </div>
      {data && (
        <div class="genebe-settings stack">
          <GenebeAccount saved={data.hasGenebeAccount} />
          {data.genebePending > 0 && (
            <Notice>Waiting for GeneBe: {counted(data.genebePending, "sample")}.</Notice>
          )}
          {data.genebeFailed > 0 && (
            <Notice
              tone="danger"
              actions={
                <Button
                  small
                  busy={busy}
                  onClick={() => run("POST /genebe", {})}
                >
                  Ask again
                </Button>
              }
            >
              No answer for {counted(data.genebeFailed, "sample")}. {data.genebeProblem}
            </Notice>
          )}
        </div>
      )}
    </Panel>
  );
}

function GenebeAccount({ saved }: { saved: boolean }): VNode {
  const { run, busy } = useAction();
  const [email, setEmail] = useState("");
  const [key, setKey] = useState("");
  if (saved) {
    return (
      <div class="row">
        <span>A GeneBe account is saved. It is never shown again.</span>
        <Button small busy={busy} onClick={() => run("PUT /acmg_settings", { genebeAccount: null })}>
          Remove the account
        </Button>
      </div>
    );
  }
  const whyNot = (!email.trim() || !key.trim()) && "Give the e-mail address and the key.";

  async function save(event: Event): Promise<void> {
    event.preventDefault();
    if (whyNot || !await run("PUT /acmg_settings", { genebeAccount: { email, key } })) return;
    setEmail("");
    setKey("");
  }

  return (
    <form class="genebe-account" onSubmit={save}>
      <Field label="GeneBe e-mail" note="optional">
        <TextInput type="email" autoComplete="off" value={email} onChange={setEmail} />
      </Field>
      <Field label="GeneBe API key" note="optional">
        <TextInput type="password" autoComplete="new-password" value={key} onChange={setKey} />
      </Field>
      <Button type="submit" busy={busy} whyNot={whyNot}>Save the account</Button>
    </form>
  );
}

import type { ComponentType, VNode } from "preact";
import { useEffect, useState } from "react";
import { Loading } from "../../components/Loading.tsx";
import { Notice } from "../../components/Notice.tsx";

/** A component whose code stays out of the page until it first shows. */
export function onDemand<Props extends object>(
  load: () => Promise<{ default: ComponentType<Props> }>,
  waiting: VNode | null = <Loading />,
): (props: Props) => VNode | null {
  let Loaded: ComponentType<Props> | undefined;
  return function OnDemand(props: Props): VNode | null {
    const [outcome, setOutcome] = useState<"loaded" | "failed">();
    useEffect(() => {
      if (Loaded) return;
      load().then((module) => {
        Loaded = module.default;
        setOutcome("loaded");
      }, () => setOutcome("failed"));
    }, []);
    if (Loaded) return <Loaded {...props} />;
    return outcome === "failed"
      ? <Notice tone="danger">This part could not be loaded. Reload the page.</Notice>
      : waiting;
  };
}

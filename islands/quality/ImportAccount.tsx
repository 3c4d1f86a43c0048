import type { VNode } from "preact";
import { useFormat } from "../../components/viewer.ts";
import type { SampleQuality } from "../../contract/api/quality.ts";

/** Where every record of the sample's VCF went. */
export function ImportAccount({ account }: Pick<SampleQuality, "account">): VNode {
  const { integer } = useFormat();
  const row = (label: string, count: number | null, part = false): VNode | false =>
    count !== null && (!part || count > 0) && (
      <tr key={label} data-part={part || undefined}>
        <th scope="row">{label}</th>
        <td>{integer(count)}</td>
      </tr>
    );
  return (
    <table class="figures import-account">
      <caption>Import of the VCF</caption>
      <tbody>
        {row("Records read", account.records)}
        {row("without a variant allele", account.referenceRecords, true)}
        {row("Alleles in them", account.alleles)}
        {row("Calls stored", account.calls)}
        {row("outside the reference, so not annotated", account.unannotated, true)}
        {row("with a REF that differs from the reference", account.refMismatches, true)}
        {row("Set aside", account.setAside.reduce((sum, { count }) => sum + count, 0))}
        {account.setAside.map(({ reason, count }) => row(reason, count, true))}
      </tbody>
    </table>
  );
}

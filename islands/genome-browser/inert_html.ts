/** A line of what the library shows for a clicked feature. One without a name is a rule or an outside link. */
type Fact = { name?: string; value?: unknown } | string;

/** The library writes labels and popovers as HTML, and the names of samples, targets and reads come from files. */
export function escapeHtml(text: unknown): string {
  return String(text).replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

export function popoverHtml(facts: Fact[] = []): string {
  return facts.map((fact) => {
    if (typeof fact === "string") return fact.startsWith("<hr") ? "<hr>" : `<div>${escapeHtml(fact)}</div>`;
    if (!fact.name) return "";
    const value = escapeHtml(fact.value ?? "");
    return `<div title="${value}"><span>${escapeHtml(fact.name)}</span>&emsp;${value}</div>`;
  }).join("");
}

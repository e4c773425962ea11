/** `1 story`, `2 stories`. */
export function pluralize(amount: number, singular: string, plural = `${singular}s`): string {
  return `${amount} ${amount === 1 ? singular : plural}`;
}

/** The first few, and how many more there are. */
export function listFirst(items: readonly string[], limit = 8): string {
  const more = items.length > limit ? ` and ${items.length - limit} more` : '';
  return items.slice(0, limit).join(', ') + more;
}

/** At most `limit` code units, and never half of a character: strict JSON parsers refuse that. */
export function startOf(text: string, limit: number): string {
  return text.slice(0, limit).replace(/[\ud800-\udbff]$/, '');
}

/** At most `limit` code units, the last an ellipsis when some are left out. */
export function clip(text: string, limit: number): string {
  return text.length <= limit ? text : `${startOf(text, limit - 1)}…`;
}

/** By code unit, so that no locale changes an order. */
export function compareText(a: string, b: string): number {
  return a < b ? -1 : Number(a > b);
}

const LINE_END = /\r\n?|[\u0085\u2028]/g;
const MARKDOWN_FENCE = /^```\w*$/gm;
const HTML_TAG = /<\/?(?:b|i|em|strong|span|li|br)\/?>/g;
const HTML_ENTITIES: Record<string, string> = {
  "&amp;": "&",
  "&nbsp;": " ",
  "&apos;": "'",
  "&#39;": "'",
  "&#039;": "'",
};

/** One kind of line end, and none of the markup that comes along when a list is copied. */
export function withoutMarkup(text: string): string {
  return text
    .replace(LINE_END, "\n")
    .replace(MARKDOWN_FENCE, "")
    .replace(HTML_TAG, "")
    .replace(/&#?\w+;/g, (entity) => HTML_ENTITIES[entity] ?? entity);
}

/** Keeps the reader's choices in the URL, after its `#`, so that Back, a reload and a link all restore them. */

type Fields = Record<string, string | undefined>;

export function readAddress(): Fields {
  return Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
}

/** Returns the current URL with these fields changed. A field whose value is empty is dropped. */
export function addressWith(fields: Fields): string {
  const kept = Object.entries({ ...readAddress(), ...fields }).filter(([, value]) => value);
  const url = new URL(location.href);
  // Markdown reads `*` and `_` as emphasis, and a link that is pasted into text loses any punctuation at its end.
  url.hash = String(new URLSearchParams(kept as string[][]))
    .replaceAll("+", "%20")
    .replace(/[*_]|[.-]$/g, (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`);
  return url.href;
}

export function changeAddress(fields: Fields): void {
  const address = addressWith(fields);
  if (address !== location.href) history.replaceState(history.state, "", address);
}

/** Calls `follow` now, and whenever the reader goes back, forward or to another link into this page. */
export function followAddress(follow: (fields: Fields) => void, signal?: AbortSignal): void {
  addEventListener("popstate", () => follow(readAddress()), { signal });
  follow(readAddress());
}

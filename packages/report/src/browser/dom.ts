import type { Markup } from "@orecart/core/puzzle";

/** Finds an element that our own markup is known to hold, and throws if it is missing. */
export function find<T extends Element = HTMLElement>(root: ParentNode, selector: string): T {
  const element = root.querySelector<T>(selector);
  if (!element) throw new Error(`the page has no ${selector}`);
  return element;
}

/** Replaces an element's content. Nothing else writes markup to the page, so only escaped markup is ever written. */
export function fill(element: Element, markup: Markup): void {
  element.innerHTML = markup.text;
}

/** Greys a button out, or restores it. It uses `aria-disabled`, since `disabled` would drop the keyboard's focus. */
export function setEnabled(button: Element, isEnabled: boolean): void {
  button.setAttribute("aria-disabled", String(!isEnabled));
}

/**
 * When an element within `root` that has a `data-NAME` attribute is clicked, calls `act` with that attribute's
 * value.
 */
export function onPress(
  root: HTMLElement,
  name: string,
  act: (value: string, event: MouseEvent) => void,
): void {
  root.addEventListener("click", (event) => {
    const value = (event.target as Element).closest(`[data-${name}]`)?.getAttribute(`data-${name}`);
    if (typeof value === "string") act(value, event);
  });
}

export function saveFile(name: string, text: string): void {
  const link = document.createElement("a");
  // A browser would add .txt to the name of a file that is said to be plain text.
  link.href = `data:application/octet-stream,${encodeURIComponent(text)}`;
  link.download = name;
  link.click();
}

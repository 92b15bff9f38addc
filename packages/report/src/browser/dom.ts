import type { Markup } from "@orecart/core/puzzle";

/** An element that our own markup is known to hold. */
export function find<T extends Element = HTMLElement>(root: ParentNode, selector: string): T {
  const element = root.querySelector<T>(selector);
  if (!element) throw new Error(`the page has no ${selector}`);
  return element;
}

/** The one place that writes markup, so that only escaped markup is ever written. */
export function fill(element: Element, markup: Markup): void {
  element.innerHTML = markup.text;
}

/** Greys a button out. One that is truly disabled would drop the keyboard's focus. */
export function offer(button: Element, isOffered: boolean): void {
  button.setAttribute("aria-disabled", String(!isOffered));
}

/** Hands `act` the value of `data-NAME` on whatever has one and is clicked within `root`. */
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

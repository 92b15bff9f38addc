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

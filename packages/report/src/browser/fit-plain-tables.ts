/** The script of a page that has plain tables. One in a closed fold has no width until the fold is opened. */
import { measure } from "./measure.ts";

function measureWithin(root: ParentNode): void {
  for (const scroller of root.querySelectorAll<HTMLElement>(".scroll")) measure(scroller);
}

measureWithin(document);
document.addEventListener("toggle", ({ target }) => measureWithin(target as Element), { capture: true });

/** Copy and Save, for the rows that are on the board. */
import { find } from "./dom.ts";
import type { Editor } from "./editor.ts";

export function keepActions(root: HTMLElement, editor: Editor, noun: string): Record<string, () => void> {
  const text = () => `${editor.rows.join("\n")}\n`;
  const say = (words: string) => {
    find(root, "[data-part=kept]").textContent = words;
  };
  const invite = () => say(`Type or paste any ${noun}.`);
  editor.addEventListener("change", invite);
  invite();
  return {
    async copy() {
      try {
        await navigator.clipboard.writeText(text());
        say("Copied.");
      } catch {
        // A page served over plain HTTP has no clipboard.
        find<HTMLTextAreaElement>(root, "textarea").select();
        say("Press Ctrl+C to copy.");
      }
    },
    save() {
      const link = document.createElement("a");
      link.href = `data:text/plain;charset=utf-8,${encodeURIComponent(text())}`;
      link.download = `${editor.isEdited ? "edited " : ""}${noun}.txt`.replaceAll(" ", "-");
      link.click();
    },
  };
}

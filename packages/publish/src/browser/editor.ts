import { indentWithTab, isolateHistory } from "@codemirror/commands";
import { javascript } from "@codemirror/lang-javascript";
import { HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import { lintGutter, setDiagnostics } from "@codemirror/lint";
import { Prec } from "@codemirror/state";
import { EditorView, keymap } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { basicSetup } from "codemirror";

/** These are the page's own colours, which follow the reader's light or dark setting. */
const COLOURS = HighlightStyle.define([
  { tag: tags.keyword, color: "var(--purple)" },
  { tag: [tags.string, tags.regexp], color: "var(--good)" },
  { tag: [tags.number, tags.bool, tags.null], color: "var(--warn)" },
  { tag: tags.comment, color: "var(--muted)", fontStyle: "italic" },
  { tag: [tags.typeName, tags.className], color: "var(--teal)" },
  { tag: [tags.function(tags.variableName), tags.function(tags.propertyName)], color: "var(--blue)" },
]);

/** Longer than anyone waits between two presses of Tab. Any other key ends it sooner. */
const PASSING_THROUGH_MS = 3_600_000;

export class CodeEditor {
  readonly #view: EditorView;

  constructor(parent: Element, code: string, on: { run(): void; change(): void }) {
    const run = () => {
      on.run();
      return true;
    };
    this.#view = new EditorView({
      parent,
      doc: code,
      extensions: [
        basicSetup,
        javascript({ typescript: true }),
        syntaxHighlighting(COLOURS),
        lintGutter(),
        Prec.highest(
          keymap.of([
            { key: "Mod-Enter", run },
            { key: "Ctrl-Enter", run },
          ]),
        ),
        keymap.of([indentWithTab]),
        EditorView.contentAttributes.of({ "aria-label": "Your solution", "aria-describedby": "editor-keys" }),
        EditorView.updateListener.of(({ docChanged }) => docChanged && on.change()),
        // Someone who tabs into the editor tabs out of it again. Tab indents only after a click or another key.
        EditorView.domEventObservers({
          focus: (_, view) => view.setTabFocusMode(PASSING_THROUGH_MS),
          click: (_, view) => view.setTabFocusMode(false),
        }),
      ],
    });
  }

  get code(): string {
    return this.#view.state.doc.toString();
  }

  /** Ctrl+Z undoes this as one step. */
  replace(code: string): void {
    const changes = { from: 0, to: this.#view.state.doc.length, insert: code };
    this.#view.dispatch({ changes, annotations: isolateHistory.of("full") });
    this.markErrors([]);
  }

  markErrors(errors: readonly { line: number; message: string }[]): void {
    const diagnostics = errors.map(({ line, message }) => ({
      ...this.#spanOf(line),
      severity: "error" as const,
      message,
    }));
    this.#view.dispatch(setDiagnostics(this.#view.state, diagnostics));
  }

  goTo(line: number): void {
    this.#view.dispatch({ selection: { anchor: this.#spanOf(line).from }, scrollIntoView: true });
    this.#view.focus();
  }

  /** The line without its indent. The code may have become shorter since it was run. */
  #spanOf(number: number): { from: number; to: number } {
    const { doc } = this.#view.state;
    const { to, text } = doc.line(Math.min(number, doc.lines));
    return { from: to - text.trimStart().length, to };
  }
}

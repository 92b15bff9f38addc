/** The entry point in the browser. It joins the editor, the judge and the results. */
import { changeAddress, find, onPress, openDialog, saveFile, setEnabled } from "@orecart/report/browser";
import type { PageData } from "../messages.ts";
import { keepDraft, readDraft } from "./draft.ts";
import { CodeEditor } from "./editor.ts";
import { JudgeClient } from "./judge-client.ts";
import { Results } from "./results.ts";

const data: PageData = JSON.parse(find(document, "#data").textContent);
const { name, noun, stub, setup } = data;
const button = (action: string) => find(document, `[data-action=${action}]`);
const ownInput = find<HTMLTextAreaElement>(document, "#own-input");

const draft = readDraft(name);
let beforeReset = draft?.beforeReset;
let isRunning = false;

const results = new Results(data);
const editor = new CodeEditor(find(document, "#editor"), draft?.code ?? stub, {
  run: () => run(),
  change: keep,
});
const judge = new JudgeClient(data, (report) => {
  if (report.kind === "done") return setRunning(false);
  results.take(report);
  if (results.errors.size > 0)
    editor.markErrors(Array.from(results.errors, ([line, message]) => ({ line, message })));
});

function keep(): void {
  if (editor.code !== stub) beforeReset = undefined;
  find(document, "[data-part=unkept]").hidden = keepDraft(name, {
    version: 1,
    code: editor.code,
    beforeReset,
  });
  labelReset();
}

function labelReset(): void {
  button("reset").textContent = beforeReset === undefined ? "Reset" : "Undo reset";
}

function setRunning(runs: boolean): void {
  isRunning = runs;
  setEnabled(button("stop"), runs);
  if (!runs) results.end();
}

/** A new attempt takes the place of one that is still running. */
function run(input?: string): void {
  actions.stop();
  editor.markErrors([]);
  results.begin(input !== undefined);
  setRunning(true);
  judge.attempt(editor.code, input);
}

const actions: Record<string, () => void> = {
  run: () => run(),
  "run-own": () => run(ownInput.value),
  stop() {
    if (!isRunning) return;
    judge.stop();
    setRunning(false);
    results.say("Stopped.");
  },
  save: () => saveFile(`${setup.entry}.ts`, editor.code),
  reset() {
    const restored = beforeReset;
    if (restored === undefined && editor.code === stub) return;
    beforeReset = editor.code;
    editor.replace(restored ?? stub);
  },
};

function replay(which: string): void {
  const test = setup.tests[Number(which)];
  const { rows, answer } = test ?? results.illustrations.get(which) ?? {};
  if (!rows || !answer) return;
  const title = test?.title ?? (which === "own" ? `Your ${noun}` : `The ${noun} that shows the fault`);
  const close = openDialog(
    { noun, options: setup.revealed?.options ?? {} },
    { name: title, rows, answer },
    () => {
      close();
      changeAddress({ rows: "" });
    },
  );
}

onPress(find(document, "#workbench"), "action", (action) => actions[action]());
onPress(document.body, "line", (line) => editor.goTo(Number(line)));
onPress(document.body, "replay", replay);
document.addEventListener("keydown", (event) => {
  const isRun = event.key === "Enter" && (event.ctrlKey || event.metaKey);
  if (!isRun || event.defaultPrevented || document.querySelector("dialog")) return;
  event.preventDefault();
  run(event.target === ownInput ? ownInput.value : undefined);
});
// An edit that was made in a replay before a reload must not take the place of the next replay's input.
if (location.hash.includes("rows=")) changeAddress({ rows: "" });
find(document, "[data-part=placeholder]").remove();
labelReset();
setEnabled(button("run"), true);
results.say("Write your solution, and press Run.");

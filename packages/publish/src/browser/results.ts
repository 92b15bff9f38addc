/** Shows the reports of one attempt as they come, and sums them up in a line that a screen reader speaks. */
import { html, type Markup } from "@orecart/core/puzzle";
import type { Diagnosis } from "@orecart/grading";
import { counted } from "@orecart/messages";
import { fill, find } from "@orecart/report/browser";
import type { Illustration, Outcome, PageData } from "../messages.ts";
import {
  badge,
  besidePicture,
  gradeCard,
  headlineOf,
  logBlock,
  notLoadedCard,
  outcomeFacts,
  replayButton,
} from "./cards.ts";
import type { Report } from "./judge-client.ts";

type Tone = "good" | "bad" | "warn" | "plain";

const part = (name: string) => find(document, `[data-part=${name}]`);

export class Results {
  /** The inputs that a button can replay, other than the tests. */
  readonly illustrations = new Map<string, Illustration | undefined>();
  /** The errors of this attempt, by their lines. */
  readonly errors = new Map<number, string>();
  #outcomes: Outcome[] = [];
  #isOwnInput = false;

  constructor(private readonly data: PageData) {
    this.#resetTests("not run");
  }

  begin(isOwnInput: boolean): void {
    this.#isOwnInput = isOwnInput;
    this.errors.clear();
    this.say("Running…");
    this.#card(isOwnInput ? "own-result" : "verdict");
    this.#card("loading");
    if (part("verdict").dataset.verdict === "compile-error") this.#card("verdict");
    if (isOwnInput) return;
    this.#outcomes = [];
    delete part("verdict").dataset.verdict;
    this.#resetTests("waiting");
  }

  /** Marks the tests that the attempt did not reach. */
  end(): void {
    if (!this.#isOwnInput) this.#resetTests("not run");
  }

  say(text: string, tone: Tone = "plain"): void {
    Object.assign(part("status"), { textContent: text, className: tone });
  }

  take(report: Exclude<Report, { kind: "done" }>): void {
    switch (report.kind) {
      case "loaded":
        if (report.output)
          this.#card("loading", html`<h3>Logged as your code loaded</h3>${logBlock(report.output)}`);
        if (!this.#isOwnInput && this.data.setup.tests.length === 0) this.#sumUpTests();
        break;
      case "not-loaded":
        this.#noteError(report.diagnosis);
        this.#showVerdict(report.diagnosis, notLoadedCard(report.diagnosis), true);
        this.say(`${headlineOf(report.diagnosis)}: ${report.diagnosis.message}`, "bad");
        break;
      case "test":
        this.#takeTest(report.index, report.outcome);
        break;
      case "grade":
        this.#takeGrade(report);
        break;
      case "own-input":
        this.#takeOwnInput(report);
        break;
      case "refused-input":
        this.#card("own-result", html`<p class="bad">${report.reason}</p>`);
        this.say(`Your ${this.data.noun} was not run: ${report.reason}`, "bad");
    }
  }

  #takeTest(index: number, outcome: Outcome): void {
    const { title, answer } = this.data.setup.tests[index];
    const isFirstFailure = outcome.status !== "passed" && this.#count("passed") === index;
    this.#outcomes[index] = outcome;
    this.#noteError(outcome.fault);
    const item = part("tests").children[index];
    fill(
      item,
      html`<details ${isFirstFailure && "open"}><summary>${badge(outcome.status)} ${title}</summary>
        ${outcomeFacts(outcome, this.data)}${answer && replayButton(String(index), this.data)}</details>`,
    );
    if (isFirstFailure) item.scrollIntoView({ block: "nearest" });
    if (index === this.data.setup.tests.length - 1) this.#sumUpTests();
  }

  #sumUpTests(): void {
    if (this.data.setup.revealed) this.say(`${this.#tally} Running the whole suite…`);
    else if (this.#count("failed") > 0) this.say(this.#tally, "bad");
    else if (this.#count("unchecked") > 0)
      this.say(
        `No test failed, but ${counted(this.#count("unchecked"), "answer")} may be right or wrong. This puzzle has several right answers, and the page knows only one.`,
        "warn",
      );
    else this.say(`${this.#tally} That is not the final verdict.`, "good");
  }

  #takeGrade({ grade, illustration }: Report & { kind: "grade" }): void {
    this.illustrations.set("counterexample", illustration);
    this.#noteError(grade);
    const hasPassedTests = this.#count("failed") === 0;
    this.#showVerdict(grade, gradeCard(grade, illustration, this.data), hasPassedTests);
    if (grade.verdict === "accepted" && hasPassedTests) {
      this.say(`Accepted: all ${counted(grade.total, "case")} passed.`, "good");
      return;
    }
    const lead = hasPassedTests
      ? this.#tally.replace(/\.$/, ", but the whole suite found a fault.")
      : this.#tally;
    this.say(`${lead}${grade.mistake ? ` The likely mistake: ${grade.mistake.name}.` : ""}`, "bad");
  }

  #takeOwnInput({ outcome, illustration }: Report & { kind: "own-input" }): void {
    const { status, fault, got, expected } = outcome;
    this.illustrations.set("own", illustration);
    this.#noteError(fault);
    this.#card(
      "own-result",
      besidePicture(outcomeFacts(outcome, this.data), illustration, "own", this.data),
    ).scrollIntoView({ block: "nearest" });
    const check = { passed: ", which is right", failed: `, but ${expected} is right`, unchecked: "" }[status];
    const what = fault ? `failed: ${fault.message}` : `returned ${got}${check}`;
    this.say(
      `On your ${this.data.noun}, it ${what}.`,
      ({ passed: "good", failed: "bad", unchecked: "plain" } as const)[status],
    );
  }

  get #tally(): string {
    const total = this.#outcomes.length;
    return total === 0
      ? "Your code loaded."
      : `${this.#count("passed")} of ${counted(total, "test")} passed.`;
  }

  #count(status: Outcome["status"]): number {
    return this.#outcomes.filter((outcome) => outcome.status === status).length;
  }

  #noteError(error: Pick<Diagnosis, "message" | "at"> | undefined): void {
    if (error?.at && !this.errors.has(error.at.line)) this.errors.set(error.at.line, error.message);
  }

  #showVerdict({ verdict }: Diagnosis, content: Markup, scrolls: boolean): void {
    const card = this.#card(this.#isOwnInput ? "own-result" : "verdict", content);
    card.dataset.verdict = verdict;
    if (scrolls) card.scrollIntoView({ block: "nearest" });
  }

  /** Fills a card, or hides it if there is no content. */
  #card(name: string, content?: Markup): HTMLElement {
    const card = part(name);
    card.hidden = !content;
    fill(card, content ?? html``);
    return card;
  }

  #resetTests(status: "waiting" | "not run"): void {
    for (const [index, { title }] of this.data.setup.tests.entries())
      if (!this.#outcomes[index]) fill(part("tests").children[index], html`<p>${badge(status)} ${title}</p>`);
  }
}

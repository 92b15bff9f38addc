/**
 * A table to sort and filter. Only one page of it is in the document, so thousands of rows cost nothing.
 * The controls and the rows are both drawn from one state, which the address holds, so they cannot disagree.
 */
import { html } from "@orecart/core/puzzle";
import { counted, grouped, kindOfMessage, visible } from "@orecart/messages";
import type { Table } from "../page/data.ts";
import { changeAddress, followAddress } from "./address.ts";
import { fill, find, onPress, setEnabled } from "./dom.ts";
import { measure } from "./measure.ts";
import { isNumeric, rowLayout, tableLayout } from "./table-layout.ts";
import { rowFinder } from "./table-query.ts";

const PAGE = 25;
const START = { filter: "", group: "", cause: "", sort: "", page: "" };
const CONTROLS = ["filter", "group", "cause"] as const;

export function mountTable(root: HTMLElement, table: Table): void {
  fill(root, tableLayout(table));
  const rowsFor = rowFinder(table);
  const control = (name: string) => find<HTMLInputElement>(root, `[name=${name}]`);
  const controls = CONTROLS.filter(
    (name) => name === "filter" || (name === "group" ? table.group : table.causes),
  );
  const prefix = table.name === "table" ? "" : `${table.name}-`;
  // The state holds a cause's name, so that it still holds when the report is written again. Its menu holds an index.
  const causes = table.causes?.names ?? [];
  const shownValue = (name: string, value: string) =>
    name === "cause" && value !== "" ? String(causes.indexOf(value)) : value;
  const notice = find(root, "[data-part=not-offered]");
  let state: typeof START | undefined;
  let [page, pages] = [1, 1];

  const draw = (wanted: typeof START) => {
    // Skip a redraw that changes nothing. When a replay closes, the focus returns to the row that opened it,
    // and a redraw would lose it.
    if (JSON.stringify(wanted) === JSON.stringify(state)) return;
    state = wanted;
    for (const name of controls) {
      const value = shownValue(name, wanted[name]);
      if (control(name).value !== value) control(name).value = value;
    }
    const rows = rowsFor(wanted);
    pages = Math.ceil(rows.length / PAGE);
    page = Math.max(1, Math.min(pages, Number.parseInt(wanted.page, 10) || 1));
    const first = (page - 1) * PAGE;
    const shown = rows.slice(first, first + PAGE);
    fill(find(root, "tbody"), html`${shown.map((row) => rowLayout(table, row))}`);
    measure(find(root, ".scroll"));
    find(root, "[role=status]").textContent =
      rows.length === 0
        ? `No row ${table.leftOut ? "on this page " : ""}matches`
        : `${grouped(first + 1)}–${grouped(first + shown.length)} of ${counted(rows.length, "row")}`;
    find(root, "[data-part=left-out]").hidden = !table.leftOut || CONTROLS.every((name) => !wanted[name]);
    for (const button of root.querySelectorAll<HTMLElement>("[data-turn]")) {
      button.hidden = pages < 2;
      setEnabled(button, hasPage(page + Number(button.dataset.turn)));
    }
    root.querySelectorAll("th").forEach((head, column) => {
      const order = [table.columns[column], `-${table.columns[column]}`].indexOf(wanted.sort);
      head.setAttribute("aria-sort", ["none", "ascending", "descending"][order + 1]);
    });
  };
  const hasPage = (number: number) => number >= 1 && number <= pages;
  const choose = (change: Partial<typeof START>) => {
    const chosen = { ...START, ...state, page: "", ...change };
    draw(chosen);
    notice.hidden = true;
    changeAddress(Object.fromEntries(Object.entries(chosen).map(([name, value]) => [prefix + name, value])));
  };
  const goToTop = (focused: HTMLElement) => {
    focused.focus({ preventScroll: true });
    const { top } = root.getBoundingClientRect();
    if (top < 0 || top > innerHeight / 2) root.scrollIntoView();
  };

  for (const name of controls) {
    control(name).addEventListener("input", () => {
      const { value } = control(name);
      choose({ [name]: name === "cause" && value !== "" ? causes[Number(value)] : value });
    });
  }
  onPress(root, "sort", (column) => {
    const name = table.columns[Number(column)];
    const [usual, other] =
      isNumeric(table, Number(column)) && name !== "rank" ? [`-${name}`, name] : [name, `-${name}`];
    choose({ sort: state?.sort === usual ? other : usual });
  });
  onPress(root, "turn", (turn) => {
    if (!hasPage(page + Number(turn))) return;
    choose({ page: String(page + Number(turn)) });
    goToTop(find(root, `[data-turn="${turn}"]`));
  });
  if (table.causes) {
    onPress(document.body, "cause", (index) => {
      choose({ filter: "", group: "", cause: causes[Number(index)] });
      goToTop(control("cause"));
    });
    onPress(document.body, "filter", (filter) => {
      choose({ filter, group: "", cause: "" });
      goToTop(control("filter"));
    });
  }
  followAddress((fields) => {
    const [filter, group, cause, sort, page] = Object.keys(START).map((name) => fields[prefix + name] ?? "");
    // A choice that this page does not offer would hide every row, with nothing in the menu to show why.
    const hasGroup = table.rows.some(({ cells }) => table.group && cells[table.group.column] === group);
    const offered = { group: hasGroup ? group : "", cause: causeNamed(table, cause) ?? "" };
    const lost = [offered.group ? "" : group, offered.cause ? "" : cause].filter(Boolean).map(visible);
    notice.hidden = lost.length === 0;
    notice.textContent = `The link asks for “${lost.join("” and “")}”, which no row here has, so that choice is ignored.`;
    draw({ filter, ...offered, sort, page });
  });
}

/** A cause keeps only the numbers and quotations that its rows share, so its name can change when a row is added. */
function causeNamed({ causes }: Table, name: string): string | undefined {
  if (causes?.names.includes(name)) return name;
  if (!causes?.areMessages) return undefined;
  return causes.names.find((each) => kindOfMessage(each) === kindOfMessage(name));
}

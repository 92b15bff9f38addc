/**
 * Measures the least width that the columns need, and passes it to table.css as the scroller's font size. Where
 * there is less room than that, the style sheet stacks each row's cells rather than cut a column off.
 */
export function measure(scroller: HTMLElement): void {
  scroller.style.cssText = "width:100px;font-size:10px";
  scroller.style.cssText = `font-size:${scroller.scrollWidth}px`;
}

/** Whenever the control that has the keyboard goes or is disabled, the board gets it. */
export function keepFocus(): void {
  let holder: Element | undefined;
  addEventListener("focusin", ({ target }) => {
    holder = target as Element;
  });
  new MutationObserver(() => {
    if (holder && (!holder.isConnected || holder.matches(":disabled")))
      document.querySelector<HTMLElement>(".map")?.focus();
  }).observe(document.body, { subtree: true, childList: true, attributeFilter: ["disabled"] });
}

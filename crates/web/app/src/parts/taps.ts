// Two rules that hold for every control of every screen.

const DOUBLE_TAP_MILLISECONDS = 400;
const DOUBLE_TAP_PIXELS = 24;
const CONTROLS = "a, button, label, summary, input, select, textarea, dialog, [role=gridcell]";

interface Tap {
  event: PointerEvent;
  control: Element | null;
  label: string;
}

/**
 * Drops the second tap of a double tap if the first has put something else under the finger, or if the
 * control is `data-once`, as one is that gives more away each time.
 */
export function ignoreEchoes(): void {
  let first: Tap | undefined;
  let isEcho = false;
  const drop = (event: MouseEvent) => {
    // A click by keyboard has no `detail`.
    if (!isEcho || (event.type === "click" && event.detail === 0)) return;
    event.preventDefault();
    event.stopPropagation();
  };
  const judge = (event: PointerEvent) => {
    isEcho = first !== undefined && echoes(first, event);
    if (!isEcho) first = tapAt(event);
    drop(event);
  };
  addEventListener("pointerdown", judge, { capture: true });
  addEventListener("mousedown", drop, { capture: true });
  addEventListener("click", drop, { capture: true });
}

function tapAt(event: PointerEvent): Tap {
  const under = document.elementFromPoint(event.clientX, event.clientY);
  const control = under?.closest(CONTROLS) ?? null;
  // A cell, or a digit of the pad, is the same control whatever it shows.
  const isSteady = control?.matches("[role=gridcell], .pad *");
  return {
    event,
    control,
    label: isSteady ? "" : (control?.ariaLabel ?? control?.textContent ?? ""),
  };
}

function echoes(first: Tap, second: PointerEvent): boolean {
  const { timeStamp, clientX, clientY } = first.event;
  const isSoon = second.timeStamp - timeStamp < DOUBLE_TAP_MILLISECONDS;
  const isNear = Math.hypot(second.clientX - clientX, second.clientY - clientY) < DOUBLE_TAP_PIXELS;
  if (!isSoon || !isNear) return false;
  const { control, label } = tapAt(first.event);
  return control !== first.control || label !== first.label || !!control?.matches("[data-once]");
}

/** When the control that has the focus goes away, the board or the heading takes it. */
export function keepFocus(): void {
  new MutationObserver(() => {
    if (document.activeElement !== document.body) return;
    const chosen = document.querySelector<HTMLElement>("[aria-selected=true][tabindex='0']");
    (chosen ?? document.querySelector("h1"))?.focus({ preventScroll: true });
  }).observe(document.body, { childList: true, subtree: true });
}

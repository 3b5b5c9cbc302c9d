const DOUBLE_CLICK_MILLISECONDS = 500;
const DOUBLE_CLICK_PIXELS = 6;
const PRESS_EVENTS = ['pointerdown', 'mousedown', 'pointerup', 'mouseup', 'click', 'dblclick'] as const;

/**
 * For a click that changes what lies under the pointer: the second half of a double click then reaches nothing.
 * It goes by time and place, since pointer events carry no click count.
 */
export function swallowSecondClick(first: Pick<MouseEvent, 'clientX' | 'clientY' | 'detail'>): void {
  const byKeyboard = first.detail === 0;
  if (byKeyboard) return;
  const { clientX, clientY } = first;
  const swallow = (event: MouseEvent) => {
    if (Math.hypot(event.clientX - clientX, event.clientY - clientY) > DOUBLE_CLICK_PIXELS) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  const signal = AbortSignal.timeout(DOUBLE_CLICK_MILLISECONDS);
  for (const name of PRESS_EVENTS) window.addEventListener(name, swallow, { capture: true, signal });
}

// Where the player was on each screen, so that coming back finds it as it was left.

import type { RefObject } from "preact";
import { useLayoutEffect, useReducer, useRef } from "preact/hooks";

const states = new Map<string, unknown>();
const scrolls = new Map<string, number>();

/** A state that outlasts its screen, under `key`. */
export function usePlace<T>(key: string, initial: T): [T, (value: T) => void] {
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  const set = (value: T) => {
    states.set(key, value);
    redraw();
  };
  return [states.has(key) ? (states.get(key) as T) : initial, set];
}

/** Makes an element scroll to where it last was under `key`, or else to its top. */
export function useScroll<E extends HTMLElement>(key: string): RefObject<E | null> {
  const element = useRef<E>(null);
  useLayoutEffect(() => {
    const scroller = element.current;
    if (!scroller) return;
    scroller.scrollTop = scrolls.get(key) ?? 0;
    scroller.onscroll = () => scrolls.set(key, scroller.scrollTop);
  }, [key]);
  return element;
}

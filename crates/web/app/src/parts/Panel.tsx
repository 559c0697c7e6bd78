import type { ComponentChildren, JSX } from "preact";
import { route } from "../route.ts";
import { Notices } from "./notices.tsx";
import { useScroll } from "./place.ts";

interface Props {
  /** What the room is showing. Each has a scroll of its own. */
  place?: string | number;
  /** The buttons that belong to a message. */
  replies?: ComponentChildren;
  controls?: ComponentChildren;
  /** What is in the room. */
  children: ComponentChildren;
}

/** What stands beside the board, or below it: a room for words, which scrolls, and controls, which stay put. */
export function Panel({ place, replies, controls, children }: Props): JSX.Element {
  const room = useScroll<HTMLElement>(`${route.value} ${place}`);
  return (
    <div class="panel">
      <div class={replies ? "message asked" : "message"}>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
        <section ref={room} class="room" aria-label="Panel" tabIndex={0}>
          <Notices />
          {children}
        </section>
        {replies && <div class="replies">{replies}</div>}
      </div>
      {controls && <div class="controls">{controls}</div>}
    </div>
  );
}

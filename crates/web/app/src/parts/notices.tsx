import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { route } from "../route.ts";
import { Icon } from "./Icon.tsx";

interface Action {
  label: string;
  act(): void;
  /** Whether it is withdrawn on the next screen, after which it might undo more than it says. */
  isForOneScreen?: boolean;
}

const notices = signal<{ text: string; action?: Action }[]>([]);

route.subscribe(() => {
  notices.value = notices.peek().filter(({ action }) => !action?.isForOneScreen);
});

/** Says `text` on every screen, until it is dismissed. */
export function notify(text: string, action?: Action): void {
  notices.value = [...notices.peek().filter((notice) => notice.text !== text), { text, action }];
}

export function withdraw(text: string): void {
  notices.value = notices.peek().filter((notice) => notice.text !== text);
}

export function Notices(): JSX.Element {
  return (
    <div class="notices" aria-live="polite">
      {notices.value.map(({ text, action }) => (
        <div key={text} class="notice">
          <p>{text}</p>
          {action && (
            <button
              type="button"
              onClick={() => {
                withdraw(text);
                action.act();
              }}
            >
              {action.label}
            </button>
          )}
          <button
            type="button"
            class="bare"
            aria-label="Dismiss notice"
            onClick={() => withdraw(text)}
          >
            <Icon name="close" />
          </button>
        </div>
      ))}
    </div>
  );
}

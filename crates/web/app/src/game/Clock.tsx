import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { shortcutOf, useKeys } from "../board/keys.ts";
import { Button } from "../parts/Button.tsx";
import { Icon } from "../parts/Icon.tsx";
import { clockTime } from "../parts/text.ts";
import { scoreOf, updateScore } from "../storage/scores.ts";
import { settings } from "../storage/settings.ts";

/** A longer gap between two ticks means that the device was asleep. */
const LONGEST_TICK_MILLISECONDS = 5000;

/** Counts the time for which a game is in view, and pauses it. */
export function Clock({ id }: { id: string }): JSX.Element | null {
  const { seconds, isPaused, isFinished } = scoreOf(id);
  useEffect(() => (isPaused || isFinished ? undefined : run(id)), [id, isPaused, isFinished]);
  const toggle = () => updateScore(id, { isPaused: !isPaused });
  useKeys((event) => {
    const isOurs = shortcutOf(event) === "p" && !isFinished;
    if (isOurs) toggle();
    return isOurs;
  });
  if (isFinished) return null;
  return (
    <Button class="bare clock" label="Pause" isPressed={isPaused} onClick={toggle}>
      {settings().showsTimer && <span role="timer">{clockTime(seconds)}</span>}
      <Icon name={isPaused ? "play" : "pause"} />
    </Button>
  );
}

/** Starts the clock, and returns what stops it. */
function run(id: string): () => void {
  let last = Date.now();
  const tick = () => {
    const [{ seconds, ticked, isFinished }, now] = [scoreOf(id), Date.now()];
    // Another tab may have counted some of this time already.
    const passed = now - Math.max(last, Math.min(ticked, now));
    last = now;
    if (document.hidden || isFinished || passed < 0 || passed > LONGEST_TICK_MILLISECONDS) return;
    updateScore(id, { seconds: seconds + passed / 1000, ticked: now });
  };
  const timer = setInterval(tick, 1000);
  return () => clearInterval(timer);
}

/** What hides the puzzle while the clock stands still. */
export function Paused({ id }: { id: string }): JSX.Element {
  return (
    <div class="paused">
      <h2>Paused</h2>
      <Button class="primary" onClick={() => updateScore(id, { isPaused: false })}>
        Resume
      </Button>
    </div>
  );
}

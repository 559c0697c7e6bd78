import type { ComponentChildren, JSX } from "preact";
import { Button } from "../parts/Button.tsx";
import { Dialog } from "../parts/Dialog.tsx";
import { capitalized } from "../parts/text.ts";
import { type Settings, settings, updateSettings } from "../storage/settings.ts";

const AIDS: [Exclude<keyof Settings, "theme">, string][] = [
  ["showsTimer", "Show the timer"],
  ["countsDigits", "Count the digits that are left"],
  ["highlightsDigit", "Highlight the same digit"],
  ["shadesUnits", "Shade the row, column and box"],
  ["showsClashes", "Show digits that clash"],
  ["showsMistakes", "Show every mistake at once"],
  ["tidiesMarks", "Remove marks that a digit rules out"],
];

/** `children` adds what belongs to one screen. */
export function SettingsDialog({
  children,
}: {
  children?(close: () => void): ComponentChildren;
}): JSX.Element {
  return (
    <Dialog title="Settings" icon="settings">
      {(close) => (
        <>
          <Choices />
          {children?.(close)}
        </>
      )}
    </Dialog>
  );
}

function Choices(): JSX.Element {
  const current = settings();
  return (
    <div>
      <fieldset class="chips" aria-label="Theme">
        {["system", "light", "dark"].map((theme) => (
          <Button
            key={theme}
            isPressed={theme === current.theme}
            onClick={() => updateSettings({ theme })}
          >
            {capitalized(theme)}
          </Button>
        ))}
      </fieldset>
      {AIDS.map(([name, label]) => (
        <label key={name} class="option">
          <input
            type="checkbox"
            class="switch"
            checked={current[name]}
            onChange={() => updateSettings({ [name]: !current[name] })}
          />
          {label}
        </label>
      ))}
    </div>
  );
}

// What was read, other than one good puzzle.

import type { Found, Unreadable } from "ninebit";
import type { JSX } from "preact";
import { counted, sentence } from "../parts/text.ts";
import { MOST_PUZZLES } from "./inbox.ts";

interface ChooserProps {
  records: Found[];
  index?: number;
  onChoose(index: number): void;
}

export function Chooser({ records, index, onChoose }: ChooserProps): JSX.Element {
  const label = (record: Found, at: number) =>
    `${at + 1}. ${record.name?.slice(0, 60) ?? `Line ${record.line}`}${"error" in record ? " (unreadable)" : ""}`;
  return (
    <label class="field">
      Choose one of {records.length === MOST_PUZZLES && "the first "}
      {counted(records.length, "puzzle")}
      <select value={index ?? ""} onChange={(event) => onChoose(Number(event.currentTarget.value))}>
        <option value="" disabled>
          None is chosen
        </option>
        {records.map((record, at) => (
          <option key={at} value={at}>
            {label(record, at)}
          </option>
        ))}
      </select>
    </label>
  );
}

export function ReadError({ error, hint, excerpt }: Unreadable): JSX.Element {
  return (
    <div class="trouble" role="alert">
      <p>
        {sentence(`this could not be read: ${error}`)} {hint && sentence(hint)}
      </p>
      {excerpt && (
        <code>
          {excerpt[0]}
          <mark>{[...excerpt[1]][0] ?? " "}</mark>
          {[...excerpt[1]].slice(1).join("")}
        </code>
      )}
    </div>
  );
}

import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { Board } from "../board/Board.tsx";
import { Pad, type Pen, Tool } from "../board/controls.tsx";
import { DIGITS, digitOf, shortcutOf, useKeys } from "../board/keys.ts";
import { useJob } from "../engine/useJob.ts";
import type { ViewProps } from "../game/view.ts";
import { Panel } from "../parts/Panel.tsx";
import { usePlace } from "../parts/place.ts";
import { can, play, redo, undo, undoMistakes } from "../storage/moves.ts";
import { settings, updateSettings } from "../storage/settings.ts";
import { HelpMessage, HelpReplies } from "./help.tsx";
import { CellOptions, ColourOptions, questionsOn } from "./options.tsx";
import { useHelp } from "./useHelp.ts";
import { erase, type Stroke, write } from "./writing.ts";

export function Play({ game, selection: [chosen, select] }: ViewProps): JSX.Element {
  const { id, view } = game;
  const aids = settings();
  const [pen, setPen] = usePlace<Pen>(`pen ${id}`, "digit");
  const [coloured, setColoured] = usePlace<number | undefined>(`coloured ${id}`, undefined);
  // The latest digit to be pressed or pointed at. With the digit first, it is what a tap writes.
  const [active, setActive] = usePlace<number | undefined>(`active ${id}`, undefined);
  const help = useHelp(game);
  const watched = useJob("check", aids.showsMistakes ? [game.positionLink] : null);
  const isFull = view.cells.every((cell) => cell.digit !== null);
  useEffect(() => {
    if (isFull) help.ask({ kind: "check" });
  }, [isFull, game.positionLink]);

  const cellsAt = (indexes: number[]) => indexes.flatMap((index) => view.cells[index] ?? []);
  const stroke: Stroke = { game, cells: cellsAt(chosen), pen, coloured };
  const only = chosen.length === 1 ? stroke.cells[0] : undefined;
  const choose = (indexes: number[]) => {
    select(indexes);
    const digit = cellsAt(indexes).at(-1)?.digit;
    if (digit && !aids.isDigitFirst) setActive(digit);
  };
  const press = (digit: number, pen: Pen, isHeld: boolean) => {
    if (help.asked?.kind === "why") return help.ask({ kind: "hint", cell: help.asked.cell, digit });
    if (isHeld) return setActive(digit === active ? undefined : digit);
    if (pen !== "colour") setActive(digit);
    write({ ...stroke, pen }, digit);
  };
  const release = (indexes: number[]) => {
    if (aids.isDigitFirst && active) write({ ...stroke, cells: cellsAt(indexes) }, active);
  };

  const takeUp = (wanted: Pen) => () => setPen(pen === wanted ? "digit" : wanted);
  const actions = {
    undo: () => undo(id),
    redo: () => redo(id),
    erase: () => erase(stroke),
    fill: () => play(id, (game) => game.fillMarks()),
    check: () => help.ask({ kind: "check" }),
    hint: () => (help.asked?.kind === "hint" ? help.more?.() : help.ask({ kind: "hint" })),
    order: () => {
      setActive(undefined);
      updateSettings({ isDigitFirst: !aids.isDigitFirst });
    },
    dismiss: () => {
      if (!help.asked) select(chosen.slice(-1));
      setActive(undefined);
      help.dismiss();
    },
  };
  const shortcuts = new Map<string, (() => void) | undefined>([
    ["ctrl+z", actions.undo],
    ["ctrl+y", actions.redo],
    ["ctrl+shift+z", actions.redo],
    ["delete", actions.erase],
    ["backspace", actions.erase],
    ["n", takeUp("notes")],
    ["m", takeUp("candidates")],
    ["c", takeUp("colour")],
    ["d", actions.order],
    ["f", actions.fill],
    ["k", actions.check],
    ["h", actions.hint],
    ["a", help.apply],
    ["b", help.trouble && (() => undoMistakes(id))],
    ["escape", actions.dismiss],
  ]);
  for (const [key, question] of Object.entries(questionsOn(only))) {
    if (question) shortcuts.set(key, () => help.ask(question));
  }
  useKeys((event) => {
    const typed = digitOf(event);
    const isModified = event.ctrlKey || event.altKey || event.metaKey;
    if (typed?.digit) {
      press(typed.digit, isModified ? "candidates" : typed.isShifted ? "notes" : pen, false);
      return true;
    }
    const action = typed && !isModified ? actions.erase : shortcuts.get(shortcutOf(event));
    action?.();
    return action !== undefined;
  });

  const checked = help.asked?.kind === "check" ? help.asked.cell : undefined;
  const flagged = help.trouble?.cells.filter((cell) => cell === (checked ?? cell));
  const left = DIGITS.map((digit) =>
    Math.max(0, 9 - view.cells.filter((cell) => cell.digit === digit).length),
  );
  const controls = (
    <>
      <Pad
        pen={help.asked?.kind === "why" ? "digit" : pen}
        held={aids.isDigitFirst ? (active ?? 0) : undefined}
        left={aids.countsDigits ? left : undefined}
        onDigit={(digit) => press(digit, pen, aids.isDigitFirst)}
      />
      <div class="tools nine">
        <Tool icon="undo" label="Undo" isDisabled={!can(game, "undo")} onClick={actions.undo} />
        <Tool icon="redo" label="Redo" isDisabled={!can(game, "redo")} onClick={actions.redo} />
        <Tool icon="erase" label="Erase" isOnce onClick={actions.erase} />
        <Tool icon="pencil" label="Notes" isPressed={pen === "notes"} onClick={takeUp("notes")} />
        <Tool
          icon="centre"
          label="Centre"
          isPressed={pen === "candidates"}
          onClick={takeUp("candidates")}
        />
        <Tool
          icon="colour"
          label="Colour"
          isPressed={pen === "colour"}
          onClick={takeUp("colour")}
        />
        <Tool icon="fill" label="Fill" onClick={actions.fill} />
        <Tool icon="check" label="Check" onClick={actions.check} />
        <Tool icon="hint" label="Hint" isOnce onClick={actions.hint} />
      </div>
    </>
  );
  const offer =
    pen === "colour" ? (
      <ColourOptions coloured={coloured} onChoose={setColoured} />
    ) : (
      <CellOptions
        cell={only}
        isDigitFirst={aids.isDigitFirst}
        onOrder={actions.order}
        onAsk={help.ask}
      />
    );
  return (
    <>
      <Board
        cells={view.cells}
        scene={help.scene}
        keepsMarks
        selection={[chosen, choose]}
        allowsSeveral
        onRelease={release}
        flagged={flagged ?? watched.value?.cells}
        highlighted={aids.highlightsDigit ? (pen === "colour" ? coloured : active) : undefined}
        colours={game.record.colours}
        shadesUnits={aids.shadesUnits && !help.scene}
        hidesClashes={!aids.showsClashes}
      />
      <Panel
        place={JSON.stringify(help.asked)}
        replies={help.asked && <HelpReplies help={help} />}
        controls={controls}
      >
        {help.asked ? <HelpMessage help={help} game={game} /> : offer}
      </Panel>
    </>
  );
}

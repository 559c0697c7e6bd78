import type { Candidate } from "ninebit";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Board } from "../board/Board.tsx";
import { Pad, Tool } from "../board/controls.tsx";
import { digitOf, shortcutOf, useKeys } from "../board/keys.ts";
import { viewOf } from "../engine/game.ts";
import { useJob } from "../engine/useJob.ts";
import { Button } from "../parts/Button.tsx";
import { FileButton } from "../parts/FileButton.tsx";
import { Frame, HOME } from "../parts/Frame.tsx";
import { Icon } from "../parts/Icon.tsx";
import { Panel } from "../parts/Panel.tsx";
import { usePlace } from "../parts/place.ts";
import { counted } from "../parts/text.ts";
import { Waiting } from "../parts/Waiting.tsx";
import { go } from "../route.ts";
import { resumeGame } from "../storage/games.ts";
import { Comparison } from "./Comparison.tsx";
import { BLANK, canUndoDraft, changeDraft, draft, finishDraft, undoDraft } from "./draft.ts";
import { confirm, edit, type Role } from "./editing.ts";
import { Flaw } from "./Flaw.tsx";
import { Import } from "./Import.tsx";
import { choose, deliver, leaveRecord, reading, stopReading } from "./inbox.ts";
import { Chooser, ReadError } from "./Records.tsx";

export function Bring(): JSX.Element {
  const { link, title, isRead, picture } = draft();
  const { cells } = viewOf(link);
  // After the last cell the cursor is on none, so that one digit too many changes nothing.
  const [cursor, setCursor] = usePlace("cursor", 0);
  const [role, setRole] = useState<Role>("given");
  const doubtful = picture?.doubtful ?? [];
  useEffect(() => {
    if (doubtful.length > 0) setCursor(cells.findIndex(({ name }) => doubtful.includes(name)));
  }, [picture?.number, doubtful.length]);
  const type = (digit: number | null, index = cursor) => {
    if (cells[index]) edit(cells[index], digit, picture ? role : "given");
  };
  const typeAndMove = (digit: number | null) => {
    type(digit);
    if (!picture) setCursor(Math.min(cursor + 1, cells.length));
  };
  const undo = () => {
    leaveRecord();
    undoDraft();
  };
  const clear = () => {
    leaveRecord();
    changeDraft(BLANK);
    setCursor(0);
  };
  useKeys((event) => {
    const [typed, key] = [digitOf(event), shortcutOf(event)];
    const isSpace = key === " " && (event.target as Element).matches("[role=gridcell], h1");
    if (key === "ctrl+z") undo();
    else if (event.ctrlKey || event.metaKey || event.altKey) return false;
    else if (typed || key === "." || isSpace) typeAndMove(typed?.digit || null);
    else if (key === "delete") type(null);
    else if (key === "backspace") {
      const index = cells[cursor]?.digit ? cursor : Math.max(cursor - 1, 0);
      type(null, index);
      setCursor(index);
    } else return false;
    return true;
  });

  const { records, index } = reading.value ?? {};
  const record = records?.[index ?? -1];
  const unreadable = record && "error" in record ? record : undefined;
  const isReading = reading.value !== undefined && !records;
  // A puzzle is unfinished while it is being typed, so that is said only once it is meant to be whole.
  const [tried, setTried] = useState<string>();
  const isWhole = isRead || tried === link;
  const givens = cells.filter((cell) => cell.isGiven).length;
  const isPlayable = (givens > 0 || isRead) && !unreadable && !isReading && doubtful.length === 0;
  const isChecked = isPlayable && (isWhole || cells.some((cell) => cell.clashes));
  const check = useJob("check", isChecked ? [link] : null);
  const isSound = check.value === null || check.value?.status === "mistake";
  const flaw = isSound ? undefined : check.value;
  useEffect(() => {
    if (!isSound || tried !== link) return;
    const id = resumeGame(link, title || "Your puzzle");
    finishDraft();
    leaveRecord();
    if (!isRead) setCursor(0);
    go(`/game/${id}`);
  });

  const cellCalled = (name: string) => cells.find((cell) => cell.name === name);
  const mend = ({ cell: name, digit }: Candidate) => {
    const cell = cellCalled(name);
    if (cell) edit(cell, digit, "given");
  };
  const play = (
    <>
      <FileButton class="bare" takesPhoto onFile={deliver}>
        <Icon name="camera" />
        <span class="unseen">Take a photo</span>
      </FileButton>
      <Button class="primary" isDisabled={!isPlayable} onClick={() => setTried(link)}>
        Play
      </Button>
    </>
  );
  const controls = (
    <>
      <Pad onDigit={typeAndMove} />
      <div class="tools">
        <Tool icon="undo" label="Undo" isDisabled={!canUndoDraft()} onClick={undo} />
        {picture ? (
          <>
            <Tool
              icon="book"
              label="Given"
              isPressed={role === "given"}
              onClick={() => setRole("given")}
            />
            <Tool
              icon="pencil"
              label="Mine"
              isPressed={role === "entry"}
              onClick={() => setRole("entry")}
            />
            <Tool
              icon="fill"
              label="Marks"
              isPressed={role === "mark"}
              onClick={() => setRole("mark")}
            />
          </>
        ) : (
          <Tool icon="next" label="Blank" onClick={() => typeAndMove(null)} />
        )}
        <Tool icon="erase" label="Erase" onClick={() => type(null)} />
        <Tool icon="bin" label="Clear" onClick={clear} />
      </div>
    </>
  );
  return (
    <Frame
      kind="table"
      title="Bring a puzzle"
      subtitle={counted(givens, "given")}
      back={HOME}
      action={play}
    >
      <Board
        cells={cells}
        flagged={flaw?.cells.filter((name) => cellCalled(name)?.isGiven) ?? doubtful}
        selection={[cells[cursor] ? [cursor] : [], ([index = 0]) => setCursor(index)]}
      />
      <Panel place={`${link} ${index} ${tried} ${isReading}`} controls={controls}>
        {isReading && <Waiting job={{ cancel: stopReading, retry: stopReading }} doing="Reading" />}
        {records && records.length > 1 && (
          <Chooser records={records} index={index} onChoose={choose} />
        )}
        {unreadable && <ReadError {...unreadable} />}
        {picture && (
          <Comparison picture={picture} cells={cells} cursor={cursor} onConfirm={confirm} />
        )}
        {isChecked && isWhole && <Waiting job={check} doing="Checking the puzzle" />}
        <p role="status" class="right">
          {isSound && "This puzzle has one solution, and is ready to play."}
        </p>
        {flaw && <Flaw flaw={flaw} cell={cells[cursor]} onMend={mend} />}
        <Import />
      </Panel>
    </Frame>
  );
}

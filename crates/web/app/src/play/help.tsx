// The words and the buttons of a hint or a check.

import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { Caption } from "../board/Caption.tsx";
import { borrow } from "../engine/game.ts";
import { Button } from "../parts/Button.tsx";
import { Icon } from "../parts/Icon.tsx";
import { Waiting } from "../parts/Waiting.tsx";
import { load, type SavedGame } from "../storage/games.ts";
import { undoMistakes } from "../storage/moves.ts";
import type { Help } from "./useHelp.ts";

export function HelpMessage({ help, game }: { help: Help; game: SavedGame }): JSX.Element {
  const { asked, job, trouble, scene } = help;
  if (asked?.kind === "why")
    return <p role="status">Choose the digit to ask about in {asked.cell}.</p>;
  if (job.value === undefined) {
    return <Waiting job={job} doing={asked?.kind === "hint" ? "Looking for a hint" : "Checking"} />;
  }
  if (scene) {
    return (
      <>
        <Caption scene={scene} />
        {help.remark && <p class="quiet">{help.remark}</p>}
        {help.back && <Button onClick={help.back}>Previous picture</Button>}
      </>
    );
  }
  // A check of one cell keeps quiet about the others.
  const only = asked?.kind === "check" && asked.cell;
  if (!trouble || (only && !trouble.cells.includes(only))) {
    return (
      <p role="status" class="right">
        {only ? `No mistake in ${only}.` : "No mistakes so far."}
      </p>
    );
  }
  return <Mistakes game={game} text={only ? `There is a mistake in ${only}.` : trouble.text} />;
}

function Mistakes({ game, text }: { game: SavedGame; text: string }): JSX.Element {
  const moves = useMemo(() => borrow(load(game.record), (it) => it.movesSinceMistake()), [game]);
  return (
    <>
      {moves !== undefined && (
        <Button onClick={() => undoMistakes(game.id)}>Go back to before my mistake</Button>
      )}
      <p role="status" class="trouble">
        {text}
      </p>
    </>
  );
}

export function HelpReplies({ help: { more, apply, dismiss } }: { help: Help }): JSX.Element {
  const next = more ?? apply;
  return (
    <>
      <Button class="bare" label="Dismiss" onClick={dismiss}>
        <Icon name="close" />
      </Button>
      {next && (
        <Button class="primary" label={more && "Tell me more"} isOnce onClick={next}>
          {more ? "More" : "Apply"}
        </Button>
      )}
    </>
  );
}

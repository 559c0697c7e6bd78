import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { borrow } from "../engine/game.ts";
import { Button } from "../parts/Button.tsx";
import { Dialog } from "../parts/Dialog.tsx";
import { load, type SavedGame } from "../storage/games.ts";

export function Share({ game }: { game: SavedGame }): JSX.Element {
  return (
    <Dialog title="Share" icon="share">
      {() => <Links game={game} />}
    </Dialog>
  );
}

function Links({ game }: { game: SavedGame }): JSX.Element {
  const [outcome, setOutcome] = useState("");
  const copy = async (url: string) => {
    try {
      await navigator.clipboard.writeText(url);
      setOutcome("The link is copied.");
    } catch {
      setOutcome("This browser would not copy it. Select the link, and copy it yourself.");
    }
  };
  const send = (url: string) =>
    navigator.share({ title: game.record.title, url }).catch((error: Error) => {
      // That is the player closing the sheet.
      if (error.name !== "AbortError") void copy(url);
    });
  const row = (what: string, word: string) => {
    const url = `${location.origin}${location.pathname}#${word}`;
    return (
      <div class="link">
        <label>
          Link to {what}
          <input
            type="text"
            readOnly
            value={url}
            onFocus={(event) => event.currentTarget.select()}
          />
        </label>
        <Button label={`Copy the link to ${what}`} onClick={() => copy(url)}>
          Copy
        </Button>
        {"share" in navigator && (
          <Button label={`Send the link to ${what}`} isOnce onClick={() => send(url)}>
            Send
          </Button>
        )}
      </div>
    );
  };
  const solver = borrow(load(game.record), (it) => it.sudokuWikiAddress());
  return (
    <>
      {row("the puzzle", game.puzzleLink)}
      {game.positionLink !== game.puzzleLink && row("your position", game.positionLink)}
      <a class="button" href={solver} target="_blank" rel="noreferrer" data-once>
        Open in SudokuWiki's solver
      </a>
      <p role="status">{outcome}</p>
    </>
  );
}

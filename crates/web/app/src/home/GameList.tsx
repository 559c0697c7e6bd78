import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../parts/Button.tsx";
import { FileButton } from "../parts/FileButton.tsx";
import { Icon } from "../parts/Icon.tsx";
import { backup, restore } from "../storage/backup.ts";
import { deleteGame, type SavedGame, type UnreadableGame } from "../storage/games.ts";
import { progressOf } from "./progress.ts";
import { Thumbnail } from "./Thumbnail.tsx";

type Listed = SavedGame | UnreadableGame;

/** A deleted game keeps its row for as long as the list is in view, so that no other row moves. */
export function GameList({ games }: { games: Listed[] }): JSX.Element {
  const [deleted, setDeleted] = useState<{ game: Listed; undo(): void }[]>([]);
  const gone = deleted.filter(({ game }) => games.every(({ id }) => id !== game.id));
  const playedAt = (game: Listed) => ("record" in game ? game.record.played : 0);
  const rows = [...games, ...gone.map(({ game }) => game)];
  rows.sort((a, b) => playedAt(b) - playedAt(a) || a.id.localeCompare(b.id));

  const row = (game: Listed) => {
    const title = "record" in game ? game.record.title : "A game that cannot be opened";
    const undo = gone.findLast((it) => it.game === game)?.undo;
    const remove = () =>
      setDeleted([
        ...deleted.filter((it) => it.game.id !== game.id),
        { game, undo: deleteGame(game.id) },
      ]);
    return (
      <li key={game.id}>
        {"record" in game && !undo ? (
          <a href={`#/game/${game.id}`}>
            <Thumbnail cells={game.view.cells} />
            <strong>{title}</strong>{" "}
            <span>
              {progressOf(game)} · {dateOf(game)}
            </span>
          </a>
        ) : (
          <p>
            <Thumbnail />
            <strong>{title}</strong>{" "}
            <span>{"error" in game && !undo ? game.error : "Deleted"}</span>
          </p>
        )}
        <Button
          class="bare"
          label={`${undo ? "Bring back" : "Delete"} ${title}`}
          onClick={undo ?? remove}
        >
          <Icon name={undo ? "undo" : "bin"} />
        </Button>
      </li>
    );
  };
  return (
    <section class="games">
      <h2>Your games</h2>
      {rows.length === 0 && <p class="quiet">Each game that you start is kept here.</p>}
      <ul class="list">{rows.map(row)}</ul>
      <div class="actions">
        <Button isDisabled={games.length === 0} isOnce onClick={download}>
          Save all to a file
        </Button>
        <FileButton onFile={restore}>Restore</FileButton>
      </div>
    </section>
  );
}

function dateOf({ record }: SavedGame): string {
  return new Date(record.played).toLocaleDateString(undefined, { day: "numeric", month: "short" });
}

function download(): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(backup());
  link.download = "ninebit-games.json";
  link.click();
}

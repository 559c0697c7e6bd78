import type { JSX } from "preact";
import { dailyTitle, today } from "../game/kinds.ts";
import { Frame } from "../parts/Frame.tsx";
import { Icon } from "../parts/Icon.tsx";
import { SettingsDialog } from "../settings/SettingsDialog.tsx";
import { type SavedGame, savedGames } from "../storage/games.ts";
import { GameList } from "./GameList.tsx";
import { Dailies, Grades } from "./newGames.tsx";
import { progressOf } from "./progress.ts";
import { Thumbnail } from "./Thumbnail.tsx";

export function Home(): JSX.Element {
  const [games, unreadable] = savedGames();
  return (
    <Frame
      kind="page"
      title="ninebit"
      subtitle="Sudoku that explains itself"
      action={<SettingsDialog />}
    >
      <div class="halves">
        <div>
          <Opening games={games} />
          <Dailies games={games} />
          <Grades games={games} />
          <div class="cards">
            <a href="#/bring">
              <Icon name="pencil" />
              <strong>Bring a puzzle</strong> <span>Type, paste or photograph it.</span>
            </a>
            <a href="#/learn">
              <Icon name="book" />
              <strong>Learn</strong> <span>From the rules to chains.</span>
            </a>
          </div>
        </div>
        <GameList games={[...games, ...unreadable]} />
      </div>
      <p class="quiet">
        Everything happens on your device, and works offline. There is no account and no tracking.
      </p>
    </Frame>
  );
}

/** The game in progress, or else today's puzzle, or else a new one. */
function Opening({ games }: { games: SavedGame[] }): JSX.Element {
  const game = games.find(({ view }) => !view.isWon);
  const daily = games.find(({ record }) => record.daily === today.value);
  let offer = {
    href: `#/new/daily/${today.value}`,
    title: "Today's puzzle",
    text: dailyTitle(today.value),
  };
  if (daily) offer = { href: "#/new/medium", title: "One more?", text: "Today's puzzle is done." };
  if (game) offer = { href: `#/game/${game.id}`, title: game.record.title, text: progressOf(game) };
  return (
    <a class="opening" href={offer.href}>
      <Thumbnail cells={(game ?? daily)?.view.cells} />
      <strong>{offer.title}</strong>
      <span>{offer.text}</span>
      <b>{game ? "Continue" : "Play"}</b>
    </a>
  );
}

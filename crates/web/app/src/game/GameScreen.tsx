import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { useJob } from "../engine/useJob.ts";
import { Frame, HOME, Missing } from "../parts/Frame.tsx";
import { usePlace } from "../parts/place.ts";
import { capitalized, usualTime } from "../parts/text.ts";
import { Finish } from "../play/Finish.tsx";
import { Play } from "../play/Play.tsx";
import { GameOptions } from "../settings/GameOptions.tsx";
import { SettingsDialog } from "../settings/SettingsDialog.tsx";
import { type SavedGame, savedGame } from "../storage/games.ts";
import { scoreOf, updateScore } from "../storage/scores.ts";
import { Clock, Paused } from "./Clock.tsx";
import { Explain } from "./Explain.tsx";
import { Masks } from "./Masks.tsx";
import { Share } from "./Share.tsx";
import { Steps } from "./Steps.tsx";

const VIEWS = [
  { name: "play", View: Play },
  { name: "explain", View: Explain },
  { name: "steps", View: Steps },
  { name: "masks", View: Masks },
] as const;

export function GameScreen({ id, tab }: { id: string; tab: string }): JSX.Element {
  const game = savedGame(id);
  if (game === null) {
    return (
      <Missing>
        This browser has no such game. To pass a game on, send the link that its Share button gives.
      </Missing>
    );
  }
  if ("error" in game) return <Missing>This game cannot be opened. {game.error}</Missing>;
  return <OpenGame game={game} tab={tab} />;
}

function OpenGame({ game, tab }: { game: SavedGame; tab: string }): JSX.Element {
  const { id, view } = game;
  const selection = usePlace<number[]>(`selection ${id}`, []);
  const rating = useJob("rate", [game.puzzleLink]);
  const { grade, minutes } = rating.value ?? {};
  // Only the clock is drawn again at each tick.
  const isPaused = useComputed(() => scoreOf(id).isPaused).value;
  useEffect(() => {
    if (grade) updateScore(id, { grade });
    if (view.isWon) updateScore(id, { isFinished: true, isPaused: false });
  }, [id, grade, view.isWon]);

  const current = VIEWS.find(({ name }) => name === tab) ?? VIEWS[0];
  const View = current.View === Play && view.isWon ? Finish : current.View;
  const tabs = VIEWS.map(({ name }) => ({
    label: capitalized(name),
    href: `#/game/${id}/${name}`,
    isCurrent: name === current.name,
  }));
  const unrated = (rating.value ?? rating.error) ? "Not rated" : "Rating…";
  const action = (
    <>
      <Clock id={id} />
      <Share game={game} />
      <SettingsDialog>{(close) => <GameOptions game={game} onDone={close} />}</SettingsDialog>
    </>
  );
  return (
    <Frame
      kind="table"
      title={game.record.title}
      subtitle={grade ? `${capitalized(grade)}, about ${usualTime(minutes ?? 0)}` : unrated}
      back={HOME}
      tabs={tabs}
      action={action}
    >
      {isPaused ? (
        <Paused id={id} />
      ) : (
        <View game={game} selection={selection} rating={rating.value} />
      )}
    </Frame>
  );
}

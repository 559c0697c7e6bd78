import type { Rated } from "ninebit";
import type { JSX } from "preact";
import { Board } from "../board/Board.tsx";
import { Caption } from "../board/Caption.tsx";
import { useJob } from "../engine/useJob.ts";
import { Panel } from "../parts/Panel.tsx";
import { usePlace } from "../parts/place.ts";
import { Stepper } from "../parts/Stepper.tsx";
import { Waiting } from "../parts/Waiting.tsx";
import type { ViewProps } from "./view.ts";

export function Explain({ game, selection, rating }: ViewProps): JSX.Element {
  const isUnderWay = game.positionLink !== game.puzzleLink && !game.view.isWon;
  const [isFromStart, setFromStart] = usePlace(`from start ${game.id}`, false);
  const link = isUnderWay && !isFromStart ? game.positionLink : game.puzzleLink;
  const job = useJob("explain", [link]);
  const [index, show] = usePlace(`explained ${link}`, 0);

  const scenes = job.value ?? [];
  const scene = scenes[index];
  const keys = [...scenes.entries()].filter(([, { prominence }]) =>
    ["key", "hardest"].includes(prominence),
  );
  return (
    <>
      <Board cells={game.view.cells} scene={scene} selection={selection} />
      <Panel
        place={index}
        controls={<Stepper count={scenes.length} index={index} onChange={show} />}
      >
        <Waiting job={job} doing="Looking for a short explanation" />
        {scene && <Caption scene={scene} />}
        {isUnderWay && (
          <label class="option">
            <input
              type="checkbox"
              class="switch"
              checked={isFromStart}
              onChange={() => setFromStart(!isFromStart)}
            />
            Explain from the start, not from my position
          </label>
        )}
        {keys.length > 0 && <h2>Key steps</h2>}
        <ul class="choices">
          {keys.map(([at, { heading, prominence }]) => (
            <li key={at}>
              <button type="button" aria-current={at === index} onClick={() => show(at)}>
                {heading} {prominence === "hardest" && <em>hardest</em>}
              </button>
            </li>
          ))}
        </ul>
        {rating?.grade && <Rating {...rating} />}
      </Panel>
    </>
  );
}

function Rating({ er, ep, ed }: Rated): JSX.Element {
  const scores = { "Hardest step": er, "Up to the first digit": ep, "First step": ed };
  return (
    <section>
      <h2>Rating</h2>
      <dl class="facts">
        {Object.entries(scores).map(([label, score]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{score?.toFixed(1)}</dd>
          </div>
        ))}
      </dl>
      <p class="quiet">On the scale of Sudoku Explainer, from 1.0 to about 11.9.</p>
    </section>
  );
}

import type { OpenStep } from "ninebit";
import type { JSX } from "preact";
import { Board } from "../board/Board.tsx";
import { Caption } from "../board/Caption.tsx";
import { useJob } from "../engine/useJob.ts";
import { Button } from "../parts/Button.tsx";
import { Panel } from "../parts/Panel.tsx";
import { usePlace } from "../parts/place.ts";
import { Stepper } from "../parts/Stepper.tsx";
import { capitalized, counted } from "../parts/text.ts";
import { Waiting } from "../parts/Waiting.tsx";
import { play } from "../storage/moves.ts";
import type { ViewProps } from "./view.ts";

/** This family is the slowest by far, so the others do not wait for it. */
const SLOW = "forcing";

export function Steps({ game, selection }: ViewProps): JSX.Element {
  const position = game.positionLink;
  const all = useJob("techniques", []);
  const quick = all.value?.filter((it) => it.default && it.family !== SLOW).map((it) => it.name);
  const first = useJob("steps", quick ? [position, quick] : null);
  const trouble = first.value?.trouble;
  const hasMore = trouble === null && !game.view.isWon;
  const second = useJob("steps", hasMore ? [position, [SLOW]] : null);
  const steps = [first, second].flatMap((job) => job.value?.steps ?? []);

  const [[index, picture], show] = usePlace(`step ${position}`, [-1, 0] as [number, number]);
  const step = steps[index];
  const scene = step?.scenes[picture];
  const controls = step && (
    <div class="actions">
      <Button onClick={() => show([-1, 0])}>All steps</Button>
      <Stepper count={step.scenes.length} index={picture} onChange={(to) => show([index, to])} />
      <Button
        class="primary"
        onClick={() => {
          show([-1, 0]);
          play(game.id, (game) => game.apply(step));
        }}
      >
        Apply
      </Button>
    </div>
  );
  const list = (
    <>
      {trouble && <p class="trouble">{trouble.text}</p>}
      {trouble === null && <h2>{counted(steps.length, "step")} open now</h2>}
      <StepList steps={steps} onChoose={(step) => show([steps.indexOf(step), 0])} />
      <Waiting
        job={hasMore ? second : quick ? first : all}
        doing={hasMore ? "Looking for forcing chains" : "Looking for steps"}
      />
    </>
  );
  return (
    <>
      <Board
        cells={game.view.cells}
        scene={scene}
        keepsMarks
        flagged={trouble?.cells}
        selection={selection}
      />
      <Panel place={`${position} ${index} ${picture}`} controls={controls}>
        {scene ? <Caption scene={scene} /> : list}
      </Panel>
    </>
  );
}

function StepList({
  steps,
  onChoose,
}: {
  steps: OpenStep[];
  onChoose(step: OpenStep): void;
}): JSX.Element {
  const [open, setOpen] = usePlace<Record<string, boolean>>("open techniques", {});
  const kinds = [...new Set(steps.map((step) => step.technique))];
  return (
    <div>
      {kinds.map((kind) => {
        const own = steps.filter((step) => step.technique === kind);
        return (
          <details
            key={kind}
            class="kind"
            open={open[kind]}
            onToggle={(event) => setOpen({ ...open, [kind]: event.currentTarget.open })}
          >
            <summary>
              {capitalized(own[0]?.title ?? kind)} <span>{own.length}</span>
            </summary>
            <ul class="choices">
              {own.map((step, index) => (
                <li key={index}>
                  <Button onClick={() => onChoose(step)}>{step.conclusion}</Button>
                </li>
              ))}
            </ul>
          </details>
        );
      })}
    </div>
  );
}

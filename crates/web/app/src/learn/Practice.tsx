import type { Candidate } from "ninebit";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Board } from "../board/Board.tsx";
import { Caption } from "../board/Caption.tsx";
import { Pad, Tool } from "../board/controls.tsx";
import { digitOf, useKeys } from "../board/keys.ts";
import { viewOf } from "../engine/game.ts";
import { useJob } from "../engine/useJob.ts";
import { Panel } from "../parts/Panel.tsx";
import { usePlace } from "../parts/place.ts";
import { Stepper } from "../parts/Stepper.tsx";
import { Waiting } from "../parts/Waiting.tsx";

interface Props {
  name: string;
  number: number;
  onSolved(): void;
  onNext(): void;
}

export function Practice({ name, number, onSolved, onNext }: Props): JSX.Element {
  const job = useJob("drill", [name, number]);
  const drill = job.value;
  const cells = drill && viewOf(drill.task.position).cells;
  const selection = useState<number[]>([]);
  const cell = cells?.[selection[0][0] ?? -1];
  const [isHighlighting, setHighlighting] = useState(false);
  const [highlighted, setHighlighted] = useState<number>();
  const [answer, setAnswer] = useState<Candidate>();
  const [given, give] = usePlace<"look" | "answer" | undefined>(
    `given ${name} ${number}`,
    undefined,
  );
  const [index, show] = useState(0);
  const judgement = useJob(
    "judge",
    answer ? [name, number, answer.cell, answer.digit] : null,
  ).value;
  useEffect(() => {
    if (judgement?.isRight) onSolved();
  }, [judgement]);

  const shown = given === "answer" ? drill?.answer : undefined;
  const solution = judgement?.isRight ? judgement.scenes : shown;
  const scene = solution?.[index] ?? (given && drill?.look);
  const press = (digit: number) => {
    if (isHighlighting || cell?.digit !== null)
      setHighlighted(digit === highlighted ? undefined : digit);
    else if (!solution) setAnswer({ cell: cell.name, digit });
  };
  useKeys((event) => {
    const digit = digitOf(event)?.digit;
    if (digit) press(digit);
    return Boolean(digit);
  });
  const controls = (
    <>
      <Pad held={isHighlighting ? highlighted : undefined} onDigit={press} />
      <div class="tools">
        <Tool
          icon="colour"
          label="Highlight"
          isPressed={isHighlighting}
          onClick={() => setHighlighting(!isHighlighting)}
        />
        <Tool
          icon="hint"
          label={given ? "Show the answer" : "Hint"}
          isDisabled={!drill || solution !== undefined}
          onClick={() => give(given ? "answer" : "look")}
        />
        <Tool icon="next" label={solution ? "Next position" : "Skip"} isOnce onClick={onNext} />
      </div>
    </>
  );
  return (
    <>
      <Board cells={cells} scene={scene} highlighted={highlighted} selection={selection} />
      <Panel place={`${number} ${index} ${judgement?.text}`} controls={controls}>
        <Waiting job={job} doing="Setting the position" />
        {!solution && <p class="task">{drill?.task.text}</p>}
        <p role="status" class={judgement?.isRight ? "right" : "trouble"}>
          {!shown && judgement?.text}
        </p>
        {solution && solution.length > 1 && (
          <Stepper count={solution.length} index={index} onChange={show} />
        )}
        {scene && <Caption scene={scene} />}
      </Panel>
    </>
  );
}

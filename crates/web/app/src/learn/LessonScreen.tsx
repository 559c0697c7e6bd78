import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Board } from "../board/Board.tsx";
import { Caption } from "../board/Caption.tsx";
import { useJob } from "../engine/useJob.ts";
import { Frame, Missing, type Tab } from "../parts/Frame.tsx";
import { Panel } from "../parts/Panel.tsx";
import { usePlace } from "../parts/place.ts";
import { Stepper } from "../parts/Stepper.tsx";
import { capitalized } from "../parts/text.ts";
import { Waiting } from "../parts/Waiting.tsx";
import { learningOf, updateLearning } from "../storage/lessons.ts";
import { Practice } from "./Practice.tsx";

export function LessonScreen({ name, tab }: { name: string; tab: string }): JSX.Element {
  const chapters = useJob("course", []).value?.chapters;
  const index = chapters?.findIndex((it) =>
    [it, ...it.variants].some((topic) => topic.name === name),
  );
  if (index === -1) return <Missing>There is no lesson of that name.</Missing>;
  const [chapter, next] = index === undefined ? [] : (chapters?.slice(index) ?? []);
  const variant = chapter?.variants.find((it) => it.name === name);
  const subtitle = variant
    ? `Builds on ${chapter?.title}`
    : chapters && `Lesson ${(index ?? 0) + 1} of ${chapters.length}`;

  // The first lesson is on the words, and has no practice.
  const hasPractice = index !== 0;
  const isPractice = hasPractice && tab === "practice";
  const tabs: Tab[] = [{ label: "Lesson", href: `#/learn/${name}`, isCurrent: !isPractice }];
  if (hasPractice)
    tabs.push({ label: "Practice", href: `#/learn/${name}/practice`, isCurrent: isPractice });
  if (next) tabs.push({ label: "Next lesson", href: `#/learn/${next.name}`, isCurrent: false });
  return (
    <Frame
      kind="table"
      title={capitalized((variant ?? chapter)?.title ?? "lesson")}
      subtitle={subtitle}
      back={["#/learn", "All lessons"]}
      tabs={chapters ? tabs : []}
    >
      {isPractice ? <Practices name={name} /> : <Pictures name={name} />}
    </Frame>
  );
}

function Pictures({ name }: { name: string }): JSX.Element {
  const job = useJob("lessonScenes", [name]);
  const scenes = job.value ?? [];
  const selection = useState<number[]>([]);
  const [index, show] = usePlace(`picture ${name}`, 0);
  const scene = scenes[index];
  useEffect(() => {
    if (index === scenes.length - 1) updateLearning(name, { isRead: true });
  }, [index, scenes.length]);
  return (
    <>
      <Board scene={scene} selection={selection} />
      <Panel
        place={index}
        controls={<Stepper count={scenes.length} index={index} onChange={show} />}
      >
        <Waiting job={job} doing="Drawing the lesson" />
        {scene && <Caption scene={scene} />}
      </Panel>
    </>
  );
}

/** One position after another, from where the learner left off. */
function Practices({ name }: { name: string }): JSX.Element {
  const [number, setNumber] = useState(learningOf(name).position);
  const pass = (isSolved: boolean) => {
    const { position, solved } = learningOf(name);
    if (position <= number)
      updateLearning(name, { position: number + 1, solved: solved + Number(isSolved) });
  };
  const next = () => {
    pass(false);
    setNumber(number + 1);
  };
  return (
    <Practice key={number} name={name} number={number} onSolved={() => pass(true)} onNext={next} />
  );
}

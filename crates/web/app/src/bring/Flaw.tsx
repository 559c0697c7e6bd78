import type { Candidate, CellView, Trouble } from "ninebit";
import type { JSX } from "preact";
import { Button } from "../parts/Button.tsx";

interface Props {
  flaw: Trouble;
  /** The cell that is chosen. */
  cell?: CellView;
  onMend(typo: Candidate): void;
}

/** What is wrong with a puzzle, and the changes that would put it right. */
export function Flaw({ flaw: { status, text, typos }, cell, onMend }: Props): JSX.Element {
  // Of several changes, most would make another puzzle. Only the paper can tell which is the right one.
  const offered = typos.filter((typo) => typos.length === 1 || typo.cell === cell?.name);
  const isOpenQuestion = typos.length > 1 && status !== "conflict";
  const [opening] = text.split(/[.:] /);
  return (
    <>
      <p class="trouble" role="alert">
        {isOpenQuestion
          ? `${opening}. Compare the marked givens with the original, and see that none is missing.`
          : text}
      </p>
      <div class="chips">
        {offered.map((typo) => (
          <Button key={typo.cell + typo.digit} onClick={() => onMend(typo)}>
            Change {typo.cell} to {typo.digit}
          </Button>
        ))}
      </div>
    </>
  );
}

import type { JSX } from "preact";
import { Button } from "./Button.tsx";
import { Icon } from "./Icon.tsx";

interface Props {
  count: number;
  index: number;
  onChange(index: number): void;
}

/** Goes through several scenes. */
export function Stepper({ count, index, onChange }: Props): JSX.Element {
  return (
    <div class="stepper">
      <Button label="Previous" isDisabled={index <= 0} onClick={() => onChange(index - 1)}>
        <Icon name="back" />
      </Button>
      <input
        type="range"
        aria-label="Picture"
        disabled={count < 2}
        min={1}
        max={count}
        value={index + 1}
        onInput={(event) => onChange(event.currentTarget.valueAsNumber - 1)}
      />
      <Button label="Next" isDisabled={index + 1 >= count} onClick={() => onChange(index + 1)}>
        <Icon name="next" />
      </Button>
    </div>
  );
}

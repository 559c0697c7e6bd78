import type { ComponentChildren, JSX } from "preact";

interface Props {
  class?: string;
  /** Its name, if it shows only an icon or a shorter word. */
  label?: string;
  /** It keeps its place and the focus, which a button that is really disabled would drop. */
  isDisabled?: boolean;
  isPressed?: boolean;
  /** Whether a double tap counts as one. */
  isOnce?: boolean;
  onClick(): void;
  children: ComponentChildren;
}

export function Button(props: Props): JSX.Element {
  return (
    <button
      type="button"
      class={props.class}
      aria-label={props.label}
      aria-disabled={props.isDisabled}
      aria-pressed={props.isPressed}
      data-once={props.isOnce || undefined}
      onClick={() => props.isDisabled || props.onClick()}
    >
      {props.children}
    </button>
  );
}

export function capitalized(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** `1 blank`, `2 blanks` */
export function counted(count: number, noun: string): string {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

/** `text` with a capital, and with a full stop unless it has its own sign at the end. */
export function sentence(text: string): string {
  return capitalized(/[.?!]$/.test(text) ? text : `${text}.`);
}

/** `4:05`, `1:04:05` */
export function clockTime(seconds: number): string {
  const minutes = Math.floor(seconds / 60);
  const twoDigits = (number: number) => String(Math.floor(number % 60)).padStart(2, "0");
  const start = minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${twoDigits(minutes)}`;
  return `${start}:${twoDigits(seconds)}`;
}

/** `12 min` */
export function usualTime(minutes: number): string {
  return `${Math.max(1, Math.round(minutes))} min`;
}

import { storedFields, storeFields } from "./store.ts";

const KEY = "settings";

const DEFAULTS = {
  /** `system`, `light` or `dark` */
  theme: "system",
  isDigitFirst: false,
  showsTimer: true,
  countsDigits: true,
  highlightsDigit: true,
  shadesUnits: true,
  showsClashes: true,
  showsMistakes: false,
  tidiesMarks: true,
};

export type Settings = typeof DEFAULTS;

export function settings(): Settings {
  return storedFields(KEY, DEFAULTS);
}

export function updateSettings(changes: Partial<Settings>): void {
  storeFields(KEY, { ...settings(), ...changes });
}

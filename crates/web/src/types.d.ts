export type Grade = "easy" | "medium" | "hard" | "expert" | "extreme";

/** A digit from 1 to 9 in a cell such as `r1c2`. */
export interface Candidate {
  cell: string;
  digit: number;
}

/** What a step does. */
export interface Change {
  place: Candidate[];
  remove: Candidate[];
}

/** Why a puzzle does not have exactly one solution. In a `conflict`, two givens clash. */
export type Flaw = "conflict" | "none" | "multiple";

/** One record of a file. `line` is 0 if it is on no line. */
export type Found = { line: number; name: string | null } & (Readable | Unreadable);

export interface Readable {
  /** 81 characters, or 729 if pencil marks define it. */
  puzzle: string;
  givens: string;
  /** The puzzle with any progress, for `new Game`. */
  link: string;
}

export interface Unreadable {
  error: string;
  hint: string | null;
  /** The line up to the place of the error, and from it on. */
  excerpt: [string, string] | null;
}

export interface Solved {
  puzzle: string;
  status: "unique" | Flaw;
  /** The solution, or one of them. */
  solution: string | null;
  error?: string;
}

export interface Counted {
  puzzle: string;
  count: number;
  limit_reached: boolean;
  error?: string;
}

export interface Rated {
  puzzle: string;
  status: "rated" | "out-of-range" | Flaw;
  /** The score of the hardest step. */
  er: number | null;
  /** Of the hardest up to the first digit. */
  ep: number | null;
  /** Of the first step. */
  ed: number | null;
  grade: Grade | null;
  technique: string | null;
  error?: string;
}

export interface Generated {
  puzzle: string;
  index: number;
  clues: number;
  solution: string;
  /** These are there if a grade was asked for. */
  er?: number;
  ep?: number;
  ed?: number;
  grade?: Grade;
  technique?: string | null;
}

export interface Step extends Change {
  technique: string;
  text: string;
  evidence: { kind: string } & Record<string, unknown>;
  premises: Record<string, unknown>[];
}

export interface Explained {
  puzzle: string;
  status: "unique" | "unfinished" | "mistake" | Flaw;
  solved: boolean;
  steps: Step[];
  grid: string | null;
  error?: string;
}

/** Notes are reminders, which rule nothing out. Candidates are a cell's whole list. */
export type MarkKind = "notes" | "candidates";

export interface CellView {
  name: string;
  /** Its row, column and box, such as `row 1`. */
  units: [string, string, string];
  digit: number | null;
  isGiven: boolean;
  /** Its notes and its candidates together. */
  marks: number[];
  notes: number[];
  candidates: number[];
  /** Whether a peer has the same digit. */
  clashes: boolean;
}

export interface View {
  /** In reading order. */
  cells: CellView[];
  isWon: boolean;
  canUndo: boolean;
  canRedo: boolean;
}

/** One picture. `board` and `legend` are markup for `ninebit/board.css`, and the rest is text. */
export interface Scene {
  heading: string;
  text: string;
  prominence: "single" | "plain" | "key" | "hardest";
  /** An `svg` element. Its candidates come twice, as `.digits` and `.bits`: hide one. */
  board: string;
  /** `li` elements. */
  legend: string;
  /** The digits and candidates that it shows, for `new Game`. */
  position: string;
}

export interface Trouble {
  status: "mistake" | Flaw;
  text: string;
  /** The cells to check. */
  cells: string[];
  /** Each change of one given that would leave one solution, the likeliest first. */
  typos: Candidate[];
}

export interface Hint {
  trouble: Trouble | null;
  /** A sentence for a player who has notes, which says that the hint goes by the digits. */
  remark: string | null;
  /** Where to look, the technique, and each step. If there is no step, one stage says why. */
  stages: Scene[][];
  steps: Change[];
}

export interface OpenStep extends Change {
  technique: string;
  title: string;
  conclusion: string;
  scenes: Scene[];
}

export interface OpenSteps {
  trouble: Trouble | null;
  steps: OpenStep[];
}

export interface Mask {
  /** Nine bits, with that of 9 leftmost. */
  bits: string;
  digits: number[];
}

export interface CellMasks {
  /** The digits that its row, column and box lack. */
  units: [Mask, Mask, Mask];
  and: Mask;
  /** What marks and earlier passes have left of that. */
  candidates: Mask;
}

export interface Pass extends Scene {
  /** In reading order. */
  masks: CellMasks[];
}

export interface Technique {
  name: string;
  family: string;
  /** The name within a sentence. */
  title: string;
  summary: string;
  /** Whether hints and explanations use it. */
  default: boolean;
}

export interface Lesson {
  /** The idea that its family shares. */
  background: string;
  text: string;
  example: Scene[];
}

export interface Drill {
  task: Scene;
  look: Scene | null;
  answer: Scene[];
}

export interface Judgement {
  isRight: boolean;
  text: string;
  /** The step, if the answer is right. */
  scenes: Scene[];
}

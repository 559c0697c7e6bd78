/** A cell's name, such as `r1c2`. */
export type Cell = string;
/** A row, a column or a box, such as `row 1`. */
export type Unit = string;
/** From 1 to 9. */
export type Digit = number;
export type CellSet = Cell[];
export type DigitSet = Digit[];
/** 81 characters, with `.` for a blank. */
export type Grid = string;
export type Solution = Grid;
/** A place on the scale of Sudoku Explainer, such as 7.2. */
export type Score = number;
/** A `puzzle` of 81 or 729 characters, its filled `grid`, and its `marks` as 729 characters. */
export type Position = { puzzle: string; grid: Grid; marks: string };
/** The change of symmetry that takes one puzzle to an equivalent one. */
export type Transform = Record<string, unknown>;
export type Scene = Drawn;

/** A whole number, which above 2 ** 53 has to be a string, or a date such as `2026-12-25`. */
export type Seed = number | string;
/** Seconds, or a time such as `200ms` or `2m`. */
export type Timeout = number | string;
export type Minutes = number;
export type RatingBound = Score | Grade;
/** One value, a range such as `22..26`, or a pair with `null` for an open end. */
export type Span<T> = T | string | [T | null, T | null];
/** 81 cells, with `x` for a clue and `.` for none. */
export type Pattern = string;
export type Symmetry = string;

/** What `Array.map` passes in the place of the options. It is ignored. */
export type MapIndex = number;

/** Why a puzzle does not have exactly one solution. In a `conflict`, two givens clash. */
export type Flaw = "conflict" | "none" | "multiple";

/** What every result has of its puzzle, and of what stood beside that. */
export interface OfPuzzle {
  /** 81 characters, or 729 if pencil marks define it. In a `run` it is null if it cannot be read. */
  puzzle: string;
  id?: unknown;
  name?: unknown;
  columns?: Record<string, unknown>;
}

export type Solved = OfPuzzle & SolveResult;
export type Counted = OfPuzzle & CountResult & { count: number };
export type Tabled = OfPuzzle & CandidatesResult;
export type Rated = OfPuzzle & RateResult;
export type Explained = OfPuzzle & ExplainResult;
export type Hinted = OfPuzzle & HintResult;
export type Listed = OfPuzzle & StepsResult;
export type Generated = OfPuzzle & GenerateResult & { solution: Solution };
export type Minimized = OfPuzzle & Partial<MinimalityResult & Refusal>;
export type Canonical = OfPuzzle & Partial<CanonResult & Refusal>;
export type Analyzed = OfPuzzle & Partial<AnalysisResult & Refusal>;
export type Converted = OfPuzzle & Partial<SolveResult>;

/** The options of each job, by its name. */
export interface OptionsOfJobs {
  solve: SolveOptions & ReadingOptions;
  count: CountOptions & ReadingOptions;
  candidates: CandidatesOptions & ReadingOptions;
  rate: RateOptions & ReadingOptions;
  explain: ExplainOptions & ReadingOptions;
  hint: HintOptions & ReadingOptions;
  steps: StepsOptions & ReadingOptions;
  techniques: TechniquesOptions;
  learn: LearnOptions;
  generate: GenerateOptions;
  minimize: MinimizeOptions & ReadingOptions;
  canon: CanonOptions & ReadingOptions;
  shuffle: ShuffleOptions & ReadingOptions;
  nearby: NearbyOptions & ReadingOptions;
  analyze: AnalyzeOptions & ReadingOptions;
  convert: ConvertOptions & ReadingOptions;
  verify: VerifyOptions & ReadingOptions;
}

/** One result of each job, by its name. */
export interface ResultsOfJobs {
  solve: Solved;
  count: OfPuzzle & CountResult;
  candidates: Tabled;
  rate: Rated | RateSummary;
  explain: Explained;
  hint: Hinted;
  steps: Listed;
  techniques: TechniqueEntry & Record<string, unknown>;
  learn: Record<string, unknown>;
  generate: OfPuzzle & GenerateResult;
  minimize: Minimized;
  canon: Canonical & Partial<CanonFilterResult>;
  shuffle: OfPuzzle & Partial<Refusal>;
  nearby: OfPuzzle & NearbyResult;
  analyze: Analyzed;
  convert: Converted;
  verify: (OfPuzzle & BadRecord) | Record<string, unknown>;
}

/** All that a job has said. */
export interface Run<Result> {
  /** Each line that the command prints with `--format json`. */
  results: Result[];
  /** What the command prints on standard error. */
  messages: Message[];
  /** What the command's exit code stands for. */
  outcome: Outcome;
  /** The seed that was drawn, if the job needs one and none was given. */
  seed: number | null;
}

/**
 * Does what `ninebit JOB --format json` does with `input`, which may hold any number of puzzles.
 *
 * `against` and `exclude` take the text of puzzles. Input that cannot be read throws nothing: it gets
 * a message, and the outcome is `failure`.
 */
export function run<Job extends keyof OptionsOfJobs>(
  job: Job,
  input?: string | Uint8Array | null,
  options?: OptionsOfJobs[Job],
): Run<ResultsOfJobs[Job]>;

// The engine's profile, which the API passes on as it is.

export interface Cost {
  name: string;
  calls: number;
  micros: number;
}

/** With no calls, it is the engine's own work. */
export interface Span extends Cost {
  stage: string;
  startMicros: number;
}

export interface SlowTick {
  tick: number;
  scriptMicros: number;
  spans: Span[];
}

export interface Sample {
  /** Innermost first. */
  frames: string[];
  micros: number;
}

export interface ProfileReport {
  ticks: number;
  scriptMicros: number;
  handlers: Cost[];
  rules: Cost[];
  functions: Cost[];
  slowestTicks: SlowTick[];
  samples: Sample[];
}

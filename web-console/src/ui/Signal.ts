import { useSyncExternalStore } from "react";

/** A value that lives outside React, such as a socket's state, and that components can follow. */
export class Signal<T> {
  #value: T;
  readonly #listeners = new Set<() => void>();

  constructor(value: T) {
    this.#value = value;
  }

  readonly get = () => this.#value;

  set(value: T) {
    this.#value = value;
    for (const listener of this.#listeners) listener();
  }

  readonly subscribe = (listener: () => void) => {
    this.#listeners.add(listener);
    return () => {
      this.#listeners.delete(listener);
    };
  };
}

export const useSignal = <T>(signal: Signal<T>) => useSyncExternalStore(signal.subscribe, signal.get);

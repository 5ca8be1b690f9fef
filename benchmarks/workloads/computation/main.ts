// No `mod` calls at all: a breadth-first search of a small maze in every tick. This is where a JIT wins.
const SIDE = 24;
const walls = Array.from({ length: SIDE * SIDE }, (_, cell) => cell > 0 && (cell * 2654435761) % 97 < 20);
const steps = new Int32Array(SIDE * SIDE);
let farthest = 0;

export function OngoingGlobal(): void {
  steps.fill(-1);
  steps[0] = 0;
  const queue = [0];
  for (let next = 0; next < queue.length; next++) {
    const cell = queue[next];
    const column = cell % SIDE;
    for (const near of [cell - SIDE, cell + SIDE, column > 0 ? cell - 1 : -1, column < SIDE - 1 ? cell + 1 : -1]) {
      if (near < 0 || near >= walls.length || walls[near] || steps[near] >= 0) continue;
      steps[near] = steps[cell] + 1;
      farthest = Math.max(farthest, steps[near]);
      queue.push(near);
    }
  }
}

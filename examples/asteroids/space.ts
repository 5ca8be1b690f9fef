import { AfterPhysics, background, Category, Circle, camera, type Entity, signal, vec, World } from "easel";

export const WIDTH = 96;
export const HEIGHT = 54;

export const Rock = Category.create();
export const Ship = Category.create();
export const Shot = Category.create();

/** Sent to a pilot, with the points that one of their shots earned. */
export const Scored = signal<number>();

export function between(low: number, high: number): number {
  return low + Math.random() * (high - low);
}

export function buildSpace(): void {
  background("#04050d");
  camera({ width: WIDTH, height: HEIGHT });
  for (let i = 0; i < 110; i++) {
    World.sprite({
      shape: Circle(between(0.04, 0.13)),
      pos: vec(between(-WIDTH, WIDTH) / 2, between(-HEIGHT, HEIGHT) / 2),
      color: `hsl(${Math.round(between(190, 270))} 80% 85%)`,
      opacity: between(0.2, 0.8),
      layer: -1,
    });
  }
}

/** What leaves by one edge comes back by the other. */
export function wrapAround(entity: Entity, margin: number): void {
  const right = WIDTH / 2 + margin;
  const bottom = HEIGHT / 2 + margin;
  entity.on(AfterPhysics, () => {
    const { x, y } = entity.pos;
    if (Math.abs(x) > right) entity.pos = vec(-Math.sign(x) * right, y);
    else if (Math.abs(y) > bottom) entity.pos = vec(x, -Math.sign(y) * bottom);
  });
}

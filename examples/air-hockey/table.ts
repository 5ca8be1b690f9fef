import { background, Category, Circle, camera, Line, Polygon, Rectangle, spawn, vec, World } from "easel";

export const HALF_WIDTH = 22;
export const HALF_HEIGHT = 12;
export const HALF_GOAL = 5;

export const Puck = Category.create();
export const Mallet = Category.create();

export interface Side {
  readonly name: string;
  readonly color: string;
  /** The sign of x in this side's half. */
  readonly sign: -1 | 1;
}

export const SIDES: readonly Side[] = [
  { name: "Cyan", color: "#22d3ee", sign: -1 },
  { name: "Pink", color: "#f472b6", sign: 1 },
];

function wall(x: number, y: number, width: number, height: number, heading = 0, collideWith = Category.All): void {
  spawn()
    .body({ pos: vec(x, y), heading, immovable: true })
    .collider({ shape: Rectangle(width, height), friction: 0, collideWith });
}

export function buildTable(): void {
  background("#060913");
  camera({ pos: vec(0, 0), width: 64, height: 36 });
  const markings = { stroke: "#27365c", strokeWidth: 0.14, layer: -1 };
  const right = [
    vec(HALF_WIDTH - 2, -HALF_HEIGHT),
    vec(HALF_WIDTH, 2 - HALF_HEIGHT),
    vec(HALF_WIDTH, HALF_HEIGHT - 2),
    vec(HALF_WIDTH - 2, HALF_HEIGHT),
  ];
  World.sprite({ shape: Polygon([...right, ...right.map((corner) => corner.times(-1))]), color: "#0d1530", layer: -2 });
  World.sprite({ ...markings, shape: Line([vec(0, -HALF_HEIGHT), vec(0, HALF_HEIGHT)]) });
  World.sprite({ ...markings, shape: Circle(4) });

  for (const { sign, color } of SIDES) {
    const x = sign * HALF_WIDTH;
    const crease = Array.from({ length: 25 }, (_, i) => vec(0, 6.5).rotated((sign * i * Math.PI) / 24));
    World.sprite({ ...markings, shape: Line(crease), pos: vec(x, 0) });
    World.sprite({ shape: Rectangle(1.6, 2 * HALF_GOAL), pos: vec(x + sign * 0.8, 0), color, opacity: 0.22 });
    // Mallets stop at the centre line and the goal mouth; the puck crosses both.
    wall(x + sign * 2, 0, 4, 2 * HALF_GOAL, 0, Mallet);
    wall(0, sign * (HALF_HEIGHT + 2), 2 * HALF_WIDTH + 8, 4);

    for (const edge of [-1, 1]) {
      const y = edge * HALF_HEIGHT;
      wall(x + sign * 2, (y + edge * HALF_GOAL) / 2, 4, HALF_HEIGHT - HALF_GOAL);
      // Cut corners keep the puck from being pinned.
      wall(x, y, 2 * Math.SQRT2, 2 * Math.SQRT2, Math.PI / 4);
      const rail = [vec(0, y), vec(x - sign * 2, y), vec(x, y - edge * 2), vec(x, edge * HALF_GOAL)];
      World.sprite({ shape: Line(rail), color, strokeWidth: 0.3, glow: 0.9 });
    }
  }
  wall(0, 0, 0.1, 2 * HALF_HEIGHT, 0, Mallet);
}

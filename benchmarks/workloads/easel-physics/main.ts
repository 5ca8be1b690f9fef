// 500 bodies bounce around a box. Each has two behaviors that run in every tick: an `on` loop and an `await` loop.
import { BeforePhysics, Circle, polar, Rectangle, spawn, Tick, vec, World } from "easel";

const COLUMNS = 25;
const ROWS = 20;
const SPACING = 4;
const SPEED = 8;
const WIDTH = COLUMNS * SPACING;
const HEIGHT = ROWS * SPACING;

for (const side of [-1, 1]) {
  spawn()
    .body({ pos: vec(side * (WIDTH / 2 + 1), 0), immovable: true })
    .collider({ shape: Rectangle(2, HEIGHT + 4) });
  spawn()
    .body({ pos: vec(0, side * (HEIGHT / 2 + 1)), immovable: true })
    .collider({ shape: Rectangle(WIDTH + 4, 2) });
}

let ticksInContact = 0;

for (let i = 0; i < COLUMNS * ROWS; i++) {
  spawn(async (mover) => {
    const shape = i % 5 === 0 ? Rectangle(1, 1) : Circle(0.5);
    const pos = vec(
      ((i % COLUMNS) + 0.5) * SPACING - WIDTH / 2,
      (Math.floor(i / COLUMNS) + 0.5) * SPACING - HEIGHT / 2,
    );
    mover.body({ pos, velocity: polar(2 * Math.PI * Math.random(), SPEED) });
    mover.collider({ shape, restitution: 1 });
    mover.sprite({ shape, color: `hsl(${i % 360} 80% 60%)` });

    mover.on(BeforePhysics, () => {
      mover.velocity = mover.velocity.withLength(SPEED);
    });
    for (;;) {
      await Tick;
      if (mover.touching.length > 0) ticksInContact++;
    }
  });
}

World.on(Tick("10s"), () => console.log(`ticks in contact: ${ticksInContact}`));

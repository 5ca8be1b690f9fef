import {
  BeforeCollide,
  BeforePhysics,
  ButtonDown,
  Category,
  Circle,
  type Entity,
  Line,
  type Player,
  Pointer,
  Polygon,
  polar,
  sparks,
  Tick,
  vec,
} from "easel";
import { between, HEIGHT, Rock, Ship, Shot, WIDTH, wrapAround } from "./space";

const HULL = Polygon([vec(1.4, 0), vec(-1, 0.95), vec(-0.5, 0), vec(-1, -0.95)]);
const FLAME = Polygon([vec(-0.7, 0.4), vec(-2.2, 0), vec(-0.7, -0.4)]);
const TURN_RATE = 4.6;
const THRUST = 34;
const SHOT_SPEED = 52;

/** The ship is a child of its player, so it hears only their input and leaves with them. */
export function spawnShip(player: Player, color: string): Entity {
  const pos = vec(between(-WIDTH, WIDTH) / 4, between(-HEIGHT, HEIGHT) / 4);
  const ship = player.subspawn().body({ pos, heading: -Math.PI / 2, drag: 1.1, noRotation: true });
  ship.collider({ shape: Circle(0.9), category: Ship, collideWith: Rock | Ship, restitution: 0.6 });
  ship.sprite({ shape: HULL, color: "#0b1020", stroke: color, strokeWidth: 0.2, glow: 0.9, layer: 2 });
  ship.text({ text: player.name, pos: vec(0, 2.5), size: 0.9, color, opacity: 0.75, layer: 2 });
  wrapAround(ship, 1);
  steer(ship, player);

  // An `on` loop does not listen while its block waits, which makes the gun's cooldown.
  ship.on(Tick, () => {
    if (!player.isButtonDown("Space", "Click")) return;
    fire(ship, player, color);
    return Tick(11);
  });

  ship.behavior(async () => {
    const shield = ship.sprite({ shape: Circle(2), stroke: color, strokeWidth: 0.1, opacity: 0.6, glow: 0.8 });
    await Tick("3s");
    shield.remove();
    while (!(await BeforeCollide).is(Rock));
    sparks({ pos: ship.pos, color, count: 70, speed: 22, radius: 0.18, duration: "1.2s", layer: 3 });
    ship.expire();
  });
  return ship;
}

/** The keys turn and thrust. Once the pointer moves, the ship faces it and flies to it, until a key takes over. */
function steer(ship: Entity, player: Player): void {
  const flame = ship.sprite({ shape: FLAME, color: "#fdba74", glow: 1, opacity: 0, layer: 1 });
  let usingPointer = false;
  let burning = false;
  ship.on(Pointer, () => {
    usingPointer = true;
  });
  ship.on(ButtonDown("ArrowLeft", "ArrowRight", "ArrowUp", "KeyA", "KeyD", "KeyW"), () => {
    usingPointer = false;
  });

  ship.on(BeforePhysics, () => {
    let turn = +player.isButtonDown("ArrowRight", "KeyD") - +player.isButtonDown("ArrowLeft", "KeyA");
    let thrust = player.isButtonDown("ArrowUp", "KeyW");
    if (usingPointer && player.pointer) {
      const ahead = player.pointer.minus(ship.pos).rotated(-ship.heading);
      turn = Math.max(-1.5, Math.min(1.5, 4 * ahead.angle));
      thrust ||= ahead.x > 14;
    }
    ship.turnRate = turn * TURN_RATE;
    if (thrust) ship.applyImpulse(polar(ship.heading, (THRUST * ship.mass) / 60));
    if (thrust !== burning) flame.set({ opacity: +thrust });
    burning = thrust;
  });
}

function fire(ship: Entity, player: Player, color: string): void {
  const { heading } = ship;
  const velocity = ship.velocity.plus(polar(heading, SHOT_SPEED));
  const shot = player.subspawn().body({ pos: ship.pos.plus(polar(heading, 1.5)), velocity, heading });
  shot.collider({ shape: Circle(0.4), category: Shot, collideWith: Category.None, sense: Rock });
  shot.sprite({ shape: Line([vec(-0.7, 0), vec(0.4, 0)]), color, strokeWidth: 0.24, glow: 0.8, layer: 1 });
  shot.expire("0.8s");
  shot.once(BeforeCollide, () => {
    sparks({ pos: shot.pos, color, count: 6, duration: "0.25s" });
    shot.expire();
  });
}

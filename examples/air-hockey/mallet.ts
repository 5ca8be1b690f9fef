import { BeforePhysics, ButtonDown, Circle, type Entity, type Player, Pointer, spawn, type Vector, vec } from "easel";
import { HALF_HEIGHT, HALF_WIDTH, Mallet, type Side } from "./table";

const RADIUS = 1.5;
const POINTER_SPEED = 55;
const KEY_SPEED = 30;
const STRIKER_SPEED = 24;
const KEEPER_SPEED = 5;

/** A mallet for a player, or for the house when a side has nobody. A side's second mallet keeps goal. */
export function spawnMallet(side: Side, keeper: boolean, puck: Entity, player?: Player): Entity {
  const home = vec(side.sign * (keeper ? 18.5 : 13), 0);
  const mallet = player ? player.subspawn() : spawn();
  mallet.body({ pos: home, noRotation: true });
  mallet.collider({ shape: Circle(RADIUS), category: Mallet, density: 8, friction: 0 });
  mallet.sprite({ shape: Circle(RADIUS), color: "#0b1226", stroke: side.color, strokeWidth: 0.35, glow: 1, layer: 2 });
  mallet.sprite({ shape: Circle(0.6), color: side.color, layer: 2 });
  mallet.text({ text: player?.name ?? "House", pos: vec(0, 2.5), size: 0.8, color: "#94a3b8", layer: 3 });

  const moveToward = (target: Vector, maxSpeed: number) => {
    const reach = vec(
      side.sign * Math.min(Math.max(side.sign * target.x, RADIUS + 0.1), HALF_WIDTH - RADIUS),
      Math.min(Math.max(target.y, RADIUS - HALF_HEIGHT), HALF_HEIGHT - RADIUS),
    );
    mallet.velocity = reach.minus(mallet.pos).times(20).limited(maxSpeed);
  };

  if (player === undefined || player.simulated) {
    // A simulated player's wandering pointer becomes the unsteadiness of its hand.
    const wobble = () => player?.pointer?.times(keeper ? 0.25 : 0.04) ?? vec(0, 0);
    const speed = keeper ? KEEPER_SPEED : STRIKER_SPEED;
    mallet.on(BeforePhysics, () => moveToward(plan(mallet, side, keeper, home, puck).plus(wobble()), speed));
    return mallet;
  }

  // Whichever was touched last steers: a behavior that reuses a name replaces the old one.
  let usingPointer = false;
  const useKeys = () => {
    usingPointer = false;
    mallet.on("steer", BeforePhysics, () => {
      const x = +player.isButtonDown("ArrowRight", "KeyD") - +player.isButtonDown("ArrowLeft", "KeyA");
      const y = +player.isButtonDown("ArrowDown", "KeyS") - +player.isButtonDown("ArrowUp", "KeyW");
      mallet.velocity = mallet.velocity.times(0.7).plus(vec(x, y).withLength(0.3 * KEY_SPEED));
    });
  };
  useKeys();
  mallet.on(ButtonDown("ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight", "KeyW", "KeyA", "KeyS", "KeyD"), useKeys);
  mallet.on(Pointer, () => {
    if (usingPointer) return;
    usingPointer = true;
    mallet.on("steer", BeforePhysics, () => moveToward(player.pointer ?? home, POINTER_SPEED));
  });
  return mallet;
}

/** Where a computer's mallet wants to be: guarding, getting behind the puck, or striking through it. */
function plan(mallet: Entity, side: Side, keeper: boolean, home: Vector, puck: Entity): Vector {
  const { pos } = puck;
  const depth = side.sign * pos.x;
  if (depth < (keeper ? 13 : -1)) return vec(home.x, pos.y * (keeper ? 0.25 : 0.5));
  if (depth > HALF_WIDTH - 2.5 && puck.velocity.length > 6) return vec(home.x, 0);
  const shot = vec(-side.sign * HALF_WIDTH, 0)
    .minus(pos)
    .withLength(1);
  const linedUp = pos.minus(mallet.pos).withLength(1).dot(shot) > 0.6;
  return linedUp ? pos.plus(shot) : pos.minus(shot.times(2.8));
}

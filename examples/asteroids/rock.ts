import { BeforeCollide, type Entity, Polygon, polar, sparks, Tick, type Vector } from "easel";
import { between, Rock, Scored, Shot, wrapAround } from "./space";

const SIZES = [
  { radius: 1, hits: 1, points: 100, color: "#fbbf24" },
  { radius: 2.1, hits: 2, points: 50, color: "#fb7185" },
  { radius: 3.8, hits: 4, points: 20, color: "#a78bfa" },
];
export const LARGEST = SIZES.length - 1;

/** A rock is a child of its wave, and so are its fragments: the wave is over when it has no children. */
export function spawnRock(wave: Entity, size: number, pos: Vector, velocity: Vector): void {
  const { radius, hits, points, color } = SIZES[size];
  const corners = 7 + 2 * size;
  const shape = Polygon(
    Array.from({ length: corners }, (_, i) => polar((2 * Math.PI * i) / corners, radius * between(0.75, 1.1))),
  );
  const rock = wave.subspawn().body({ pos, velocity, turnRate: between(-1, 1) });
  rock.collider({ shape, category: Rock, restitution: 0.9 });
  const look = rock.sprite({ shape, color: "#110f24", stroke: color, strokeWidth: 0.16, glow: 0.6 });
  wrapAround(rock, radius);

  let damage = 0;
  rock.on(BeforeCollide, (shot) => {
    if (!rock.alive || !shot.is(Shot)) return;
    if (++damage < hits) {
      rock.behavior("flash", async () => {
        look.set({ color });
        await Tick(3);
        look.set({ color: "#110f24" });
      });
      return;
    }
    rock.expire();
    if (shot.player) Scored.send(shot.player, points);
    sparks({ pos: rock.pos, color, count: 14 * (size + 1), speed: 9 + 5 * size, radius: 0.16, duration: "0.8s" });
    if (size === 0) return;
    const apart = polar(shot.velocity.angle + Math.PI / 2);
    for (const side of [-1, 1]) {
      const kick = apart.times(side * between(2, 6));
      spawnRock(wave, size - 1, rock.pos.plus(apart.times(side * radius * 0.6)), rock.velocity.plus(kick));
    }
  });
}

import type * as api from "easel";
import { type Entity, entities, entityOf } from "./entity";
import { host, NONE } from "./host";
import { describeShape } from "./shapes";
import { redrawOnBody } from "./sprites";
import { ORIGIN, Vector } from "./vector";

let lastCategory = 1;

export const Category: typeof api.Category = {
  Default: 1,
  All: -1,
  None: 0,
  create() {
    if (lastCategory < 0) throw new RangeError("All 31 categories have been created");
    lastCategory <<= 1;
    return lastCategory;
  },
};

export function setBody(entity: Entity, options: api.BodyOptions): void {
  const { pos = ORIGIN, velocity = ORIGIN, heading = 0, turnRate = 0, drag = 0, turnDrag = 0 } = options;
  const { id } = entity;
  host.SetBody(id, !!options.immovable, !!options.noRotation, !!options.bullet, +drag, +turnDrag);
  if (!entity.hasBody) {
    entity.hasBody = true;
    if (!entity.alive) host.HideFromQueries(id);
    redrawOnBody(entity);
  }
  entity.heading = heading;
  entity.pos = pos;
  entity.velocity = velocity;
  entity.turnRate = turnRate;
}

export function addCollider(entity: Entity, options: api.ColliderOptions): api.Collider {
  const { pos = ORIGIN, isSensor = false, category = Category.Default, collideWith = Category.All } = options;
  const { sense = isSensor ? Category.All : Category.None, density = 1, friction = 0.2, restitution = 0 } = options;
  describeShape(options.shape);
  const solid = isSensor ? Category.None : collideWith;
  const id = host.AddCollider(
    entity.id,
    +pos.x,
    +pos.y,
    category | 0,
    solid | 0,
    sense | 0,
    isSensor ? 0 : +density,
    +friction,
    +restitution,
  );
  return {
    remove() {
      if (entity.hasBody) host.RemoveCollider(entity.id, id);
    },
  };
}

export function gravity({ x, y }: api.Point): void {
  host.SetGravity(+x, +y);
}

const UNFILTERED: api.QueryOptions = {};
const ANY_RANGE = Number.POSITIVE_INFINITY;

function idOf(entity: api.Entity | undefined): number {
  return entity === undefined ? NONE : entityOf(entity).id;
}

function entityWith(id: number): Entity {
  return entities.get(id) as Entity;
}

export function queryAll(
  pos: api.Point,
  { range = ANY_RANGE, category = Category.All, except } = UNFILTERED,
): Entity[] {
  return host.FindAll(+pos.x, +pos.y, +range, category | 0, idOf(except)).map(entityWith);
}

export function queryNearest(
  pos: api.Point,
  { range = ANY_RANGE, category = Category.All, except } = UNFILTERED,
): Entity | undefined {
  return entities.get(host.FindNearest(+pos.x, +pos.y, +range, category | 0, idOf(except)));
}

export function queryRay(
  from: api.Point,
  direction: api.Point,
  { range = ANY_RANGE, category = Category.All, except } = UNFILTERED,
): api.RayHit | undefined {
  const hit = host.CastRay(+from.x, +from.y, +direction.x, +direction.y, +range, category | 0, idOf(except));
  if (hit.length === 0) return undefined;
  const pos = new Vector(hit[1], hit[2]);
  return { entity: entityWith(hit[0]), pos, normal: new Vector(hit[3], hit[4]), distance: pos.distanceTo(from) };
}

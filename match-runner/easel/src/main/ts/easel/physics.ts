import type * as api from "easel";
import { type Entity, entities, entityOf } from "./entity";
import { type Filter, host, NONE } from "./host";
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

function filterBy({ range = Number.POSITIVE_INFINITY, category = Category.All, except }: api.QueryOptions): Filter {
  return [+range, category | 0, except === undefined ? NONE : entityOf(except).id];
}

export function queryAll(pos: api.Point, options: api.QueryOptions = {}): Entity[] {
  return host.FindNear(+pos.x, +pos.y, ...filterBy(options), true).map((id) => entities.get(id) as Entity);
}

export function queryNearest(pos: api.Point, options: api.QueryOptions = {}): Entity | undefined {
  return entities.get(host.FindNear(+pos.x, +pos.y, ...filterBy(options), false)[0]);
}

export function queryRay(
  from: api.Point,
  direction: api.Point,
  options: api.QueryOptions = {},
): api.RayHit | undefined {
  const [id, x, y, normalX, normalY] = host.CastRay(+from.x, +from.y, +direction.x, +direction.y, ...filterBy(options));
  const entity = entities.get(id);
  const pos = new Vector(x, y);
  return entity && { entity, pos, normal: new Vector(normalX, normalY), distance: pos.distanceTo(from) };
}

import type * as api from "easel";
import { type Entity, entityOf, present, World } from "./entity";
import type { Subject } from "./hook";
import { host, NONE } from "./host";
import { AfterTick, toTicks } from "./phases";
import { describeShape } from "./shapes";
import { ORIGIN } from "./vector";

const WHITE = "#fff";

/** The buttons on screen, for the host to name them by number. */
export const buttons = new Map<number, Part>();

let nextId = 1;

export interface Part extends Subject {
  draw(): void;
  remove(): void;
}

class Sprite<Options extends api.SpriteOptions> implements api.Sprite<Options>, Part {
  readonly id = nextId++;
  private readonly key: string | number;
  private removed = false;

  constructor(
    private readonly entity: Entity,
    private options: Options,
    readonly paint: (id: number, options: Options) => void,
  ) {
    this.key = options.key === undefined ? this.id : String(options.key);
    this.replace(options);
    entity.sprites ??= new Map();
    entity.sprites.get(this.key)?.remove();
    entity.sprites.set(this.key, this);
  }

  set(changes: Partial<Options>): void {
    if (this.removed) throw new ReferenceError("The sprite has been removed");
    this.replace({ ...this.options, ...changes });
  }

  replace(options: Options): void {
    const { pos = ORIGIN, angle = 0, layer = 0, opacity = 1, screen = false, audience } = options;
    const body = screen ? NONE : nearestBody(this.entity);
    host.Place(body, +pos.x, +pos.y, +angle, +layer, +opacity, !!screen, audienceOf(audience));
    this.paint(this.id, options);
    this.options = options;
  }

  draw(): void {
    this.replace(this.options);
  }

  remove(): void {
    if (this.removed) return;
    this.removed = true;
    this.entity.sprites?.delete(this.key);
    buttons.delete(this.id);
    host.RemoveSprite(this.id);
  }
}

function nearestBody(entity: Entity): number {
  for (let at: Entity | undefined = entity; at !== undefined; at = at.parent) {
    if (at.hasBody) return at.id;
  }
  return NONE;
}

function audienceOf(audience: api.Player | undefined): number {
  if (audience === undefined) return NONE;
  const { seat } = audience as { seat?: number };
  if (seat === undefined) throw new TypeError("audience must be a player");
  return seat;
}

/** Moves the sprites that were drawn before an entity had its body onto that body. */
export function redrawOnBody(entity: Entity): void {
  const bodiless = [entity];
  for (const each of bodiless) {
    for (const sprite of each.sprites?.values() ?? []) sprite.draw();
    for (const child of each.offspring ?? []) if (!child.hasBody) bodiless.push(child);
  }
}

function draw<Options extends api.SpriteOptions>(
  entity: Entity,
  options: Options,
  paint: (id: number, options: Options) => void,
): Sprite<Options> {
  const drawn = options.key === undefined ? undefined : entity.sprites?.get(String(options.key));
  if (!(drawn instanceof Sprite && drawn.paint === paint)) return new Sprite(entity, { ...options }, paint);
  drawn.replace({ ...options });
  return drawn;
}

function paintShape(id: number, { shape, color, stroke, strokeWidth = 0.1, glow = 0 }: api.ShapeOptions): void {
  describeShape(shape);
  const fill = shape.closed ? (color ?? (stroke === undefined ? WHITE : "")) : "";
  const line = stroke ?? (shape.closed ? "" : (color ?? WHITE));
  host.DrawShape(id, String(fill), String(line), +strokeWidth, +glow);
}

function paintText(id: number, { text, size = 1, color = WHITE, align = "center" }: api.TextOptions): void {
  host.DrawText(id, String(text), +size, String(color), String(align));
}

function paintButton(id: number, options: api.ButtonOptions): void {
  const { text, width = 8, height = 2.4, color = WHITE, fill = "#2563eb" } = options;
  host.DrawButton(id, String(text), +width, +height, String(color), String(fill));
}

export function drawShape(entity: Entity, options: api.ShapeOptions): api.Sprite<api.ShapeOptions> {
  return draw(entity, options, paintShape);
}

export function drawText(entity: Entity, options: api.TextOptions): api.Sprite<api.TextOptions> {
  return draw(entity, options, paintText);
}

export function drawButton(entity: Entity, options: api.ButtonOptions): api.Sprite<api.ButtonOptions> {
  const button = draw(entity, options, paintButton);
  buttons.set(button.id, button);
  return button;
}

export function buttonOf(value: api.Sprite<api.ButtonOptions>): Part {
  if (value instanceof Sprite && value.paint === paintButton) return value;
  throw new TypeError("Pressed() needs a button");
}

export function sparks(options: api.SparkOptions): void {
  const { pos, color = WHITE, count = 12, speed = 10, radius = 0.12, duration = 30, layer = 0 } = options;
  const id = nextId++;
  const ticks = toTicks(duration);
  host.Place(NONE, +pos.x, +pos.y, 0, +layer, 1, false, NONE);
  host.DrawSparks(id, String(color), +count, +speed, +radius, ticks / 60);
  World.once(AfterTick(ticks + 1), () => host.RemoveSprite(id));
}

export function camera({ pos = ORIGIN, width = 64, height = 36, follow, audience }: api.CameraOptions): void {
  const body = follow === undefined ? NONE : present(entityOf(follow)).id;
  host.SetCamera(audienceOf(audience), +pos.x, +pos.y, +width, +height, body);
}

export function background(color: string): void {
  host.SetBackground(String(color));
}

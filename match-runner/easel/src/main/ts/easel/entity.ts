import type * as api from "easel";
import { Behavior } from "./behavior";
import { despawnSoon, expireAtReap } from "./despawn";
import type { Subject } from "./hook";
import { host } from "./host";
import { Tick } from "./phases";
import { addCollider, setBody } from "./physics";
import { setCurrent } from "./scheduler";
import { drawButton, drawShape, drawText, type Part } from "./sprites";
import { Vector } from "./vector";

/** Every entity that has not been removed, for the host to name them by number. */
export const entities = new Map<number, Entity>();

let nextId = 0;

export class Entity implements api.Entity {
  readonly id = nextId++;
  player: api.Player | undefined;
  alive = true;
  /** Removed: its waits are void, and it has no parts left. */
  gone = false;
  hasBody = false;
  // Most entities have none of these, so they are made on first use.
  offspring: Set<Entity> | undefined;
  contacts: Set<Entity> | undefined;
  /** By the script's key, or else by the sprite's number. */
  sprites: Map<string | number, Part> | undefined;
  waits: Subject["waits"];
  private named: Map<string, Behavior> | undefined;

  constructor(readonly parent: Entity | undefined) {
    entities.set(this.id, this);
    if (parent === undefined) return;
    this.player = parent.player;
    parent.offspring ??= new Set();
    parent.offspring.add(this);
  }

  get children(): Entity[] {
    return [...(this.offspring ?? [])];
  }

  subspawn(block?: (child: Entity) => unknown): Entity {
    const child = new Entity(present(this));
    if (block !== undefined) new Behavior(child).start(() => block(child));
    return child;
  }

  expire(after?: api.Duration): void {
    this.checkMortal();
    if (!this.alive) return;
    if (after === undefined) expireAtReap(this);
    else this.once(Tick(after), () => this.expire());
  }

  despawn(): void {
    this.checkMortal();
    despawnSoon(this);
  }

  private checkMortal(): void {
    if (this === World) throw new Error("World lasts as long as the match");
    if (this.player === (this as unknown)) throw new Error("A player lasts until they leave; despawn a child instead");
  }

  behavior(first: string | ((behavior: Behavior) => unknown), block?: (behavior: Behavior) => unknown): Behavior {
    return typeof first === "string"
      ? this.newBehavior(first).start(block as NonNullable<typeof block>)
      : this.newBehavior(undefined).start(first);
  }

  on<T>(...args: Following<T>): Behavior {
    return this.follow("on", args);
  }

  once<T>(...args: Following<T>): Behavior {
    return this.follow("once", args);
  }

  with<T>(...args: Following<T | undefined>): Behavior {
    return this.follow("with", args);
  }

  private follow<T>(form: "on" | "once" | "with", args: Following<T>): Behavior {
    return args.length === 3
      ? this.newBehavior(args[0]).follow(form, args[1], args[2])
      : this.newBehavior(undefined).follow(form, args[0], args[1]);
  }

  private newBehavior(name: string | undefined): Behavior {
    const behavior = new Behavior(present(this));
    if (name !== undefined) {
      this.cancel(name);
      this.named ??= new Map();
      this.named.set(name, behavior);
    }
    return behavior;
  }

  cancel(name: string): void {
    this.named?.get(name)?.cancel();
    this.named?.delete(name);
  }

  body(options: api.BodyOptions = {}): this {
    setBody(present(this), options);
    return this;
  }

  collider(options: api.ColliderOptions): api.Collider {
    return addCollider(present(this), options);
  }

  get pos(): Vector {
    return new Vector(host.X(this.id), host.Y(this.id));
  }

  set pos({ x, y }: api.Point) {
    host.SetPos(this.id, +x, +y);
  }

  get velocity(): Vector {
    return new Vector(host.VelocityX(this.id), host.VelocityY(this.id));
  }

  set velocity({ x, y }: api.Point) {
    host.SetVelocity(this.id, +x, +y);
  }

  get heading(): number {
    return host.Heading(this.id);
  }

  set heading(value: number) {
    host.SetHeading(this.id, +value);
  }

  get turnRate(): number {
    return host.TurnRate(this.id);
  }

  set turnRate(value: number) {
    host.SetTurnRate(this.id, +value);
  }

  get mass(): number {
    return host.Mass(this.id);
  }

  applyImpulse({ x, y }: api.Point): void {
    host.ApplyImpulse(this.id, +x, +y);
  }

  applyTurningImpulse(impulse: number): void {
    host.ApplyTurningImpulse(this.id, +impulse);
  }

  is(category: number): boolean {
    return this.hasBody && (host.Categories(this.id) & category) !== 0;
  }

  get touching(): Entity[] {
    return this.contacts?.size ? [...this.contacts] : [];
  }

  sprite(options: api.ShapeOptions): api.Sprite<api.ShapeOptions> {
    return drawShape(present(this), options);
  }

  text(options: api.TextOptions): api.Sprite<api.TextOptions> {
    return drawText(present(this), options);
  }

  button(options: api.ButtonOptions): api.Sprite<api.ButtonOptions> {
    return drawButton(present(this), options);
  }
}

type Following<T> = [hook: api.Hook<T>, block: api.Block<T>] | [name: string, hook: api.Hook<T>, block: api.Block<T>];

/** Checks that a script's argument is an entity. */
export function entityOf(value: api.Entity): Entity {
  if (value instanceof Entity) return value;
  throw new TypeError(`Expected an entity, but got ${value === null ? "null" : typeof value}`);
}

/** Checks that an entity can still be given something. */
export function present(entity: Entity): Entity {
  if (entity.gone) throw new ReferenceError(`Entity ${entity.id} has despawned`);
  return entity;
}

export const World = new Entity(undefined);
setCurrent(new Behavior(World));

export function spawn(block?: (entity: Entity) => unknown): Entity {
  return World.subspawn(block);
}

import type * as api from "easel";

export class Vector implements api.Vector {
  constructor(
    readonly x: number,
    readonly y: number,
  ) {}

  get length(): number {
    return Math.sqrt(this.x * this.x + this.y * this.y);
  }

  get angle(): number {
    return Math.atan2(this.y, this.x);
  }

  plus(other: api.Point): Vector {
    return new Vector(this.x + other.x, this.y + other.y);
  }

  minus(other: api.Point): Vector {
    return new Vector(this.x - other.x, this.y - other.y);
  }

  times(factor: number): Vector {
    return new Vector(this.x * factor, this.y * factor);
  }

  dot(other: api.Point): number {
    return this.x * other.x + this.y * other.y;
  }

  distanceTo(other: api.Point): number {
    const x = this.x - other.x;
    const y = this.y - other.y;
    return Math.sqrt(x * x + y * y);
  }

  rotated(angle: number): Vector {
    const cos = Math.cos(angle);
    const sin = Math.sin(angle);
    return new Vector(this.x * cos - this.y * sin, this.x * sin + this.y * cos);
  }

  withLength(length: number): Vector {
    const { x, y } = this;
    const before = Math.sqrt(x * x + y * y);
    const factor = length / before;
    return before === 0 ? this : new Vector(x * factor, y * factor);
  }

  limited(maxLength: number): Vector {
    return this.length > maxLength ? this.withLength(maxLength) : this;
  }

  toString(): string {
    return `(${this.x}, ${this.y})`;
  }
}

export const ORIGIN: api.Point = { x: 0, y: 0 };

export function vec(x: number, y: number): Vector {
  return new Vector(x, y);
}

export function polar(angle: number, length = 1): Vector {
  return new Vector(Math.cos(angle) * length, Math.sin(angle) * length);
}

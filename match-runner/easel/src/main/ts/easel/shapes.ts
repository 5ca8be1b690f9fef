import type * as api from "easel";
import { host } from "./host";

export function Circle(radius: number): api.Shape {
  return { radius, points: [], closed: true };
}

export function Rectangle(width: number, height: number): api.Shape {
  const x = width / 2;
  const y = height / 2;
  return Polygon([
    { x: -x, y: -y },
    { x, y: -y },
    { x, y },
    { x: -x, y },
  ]);
}

export function Polygon(points: readonly api.Point[]): api.Shape {
  return { radius: 0, points: [...points], closed: true };
}

export function Line(points: readonly api.Point[]): api.Shape {
  return { radius: 0, points: [...points], closed: false };
}

/** Hands the host the shape that its next collider or sprite is to have. */
export function describeShape(shape: api.Shape): void {
  if (!Array.isArray(shape?.points)) throw new TypeError("shape must be a Circle, Rectangle, Polygon or Line");
  host.BeginOutline(+shape.radius, !!shape.closed);
  for (const { x, y } of shape.points) host.AddPoint(+x, +y);
}

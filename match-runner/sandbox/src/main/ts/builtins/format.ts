type DescribeHostValue = (value: object) => string | undefined;

const MAX_DEPTH = 3;
const MAX_ITEMS = 50;

/** What console.log prints for its arguments. */
export function formatLine(values: unknown[], describeHostValue: DescribeHostValue): string {
  let line = "";
  for (let i = 0; i < values.length; i++) {
    const value = values[i];
    line += (i > 0 ? " " : "") + (typeof value === "string" ? value : format(value, describeHostValue, 0));
  }
  return line;
}

function format(value: unknown, describeHostValue: DescribeHostValue, depth: number): string {
  if (typeof value === "string") return JSON.stringify(value);
  if (typeof value === "function") return `[function ${value.name}]`;
  if (typeof value !== "object" || value === null) return String(value);
  const described = describeHostValue(value);
  if (described !== undefined) return described;
  const inner = (item: unknown): string => format(item, describeHostValue, depth + 1);
  if (Array.isArray(value)) return `[${list(value, depth, inner)}]`;
  if (value instanceof Set) return `Set {${list(value, depth, inner)}}`;
  if (value instanceof Map) return `Map {${list(value, depth, ([key, item]) => `${inner(key)} => ${inner(item)}`)}}`;
  if (typeof value.toString === "function" && value.toString !== Object.prototype.toString) return String(value);
  return `{${list(Object.entries(value), depth, ([key, item]) => `${key}: ${inner(item)}`)}}`;
}

function list<T>(items: Iterable<T>, depth: number, formatItem: (item: T) => string): string {
  const parts: string[] = [];
  for (const item of items) {
    if (depth >= MAX_DEPTH || parts.length === MAX_ITEMS) {
      parts.push("…");
      break;
    }
    parts.push(formatItem(item));
  }
  return parts.join(", ");
}
